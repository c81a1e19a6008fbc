namespace UnityEngine;

public partial struct Color(float r, float g, float b, float a)
{
    public float r = r,
        g = g,
        b = b,
        a = a;

    public Color(float r, float g, float b)
        : this(r, g, b, 1) { }

    public static Color white => new(1, 1, 1);

    public static Color black => new(0, 0, 0);

    public static Color red => new(1, 0, 0);

    public static Color green => new(0, 1, 0);

    public static Color blue => new(0, 0, 1);

    public static Color yellow => new(1, 235 / 255f, 4 / 255f);

    public static Color cyan => new(0, 1, 1);

    public static Color magenta => new(1, 0, 1);

    public static Color gray => new(0.5f, 0.5f, 0.5f);

    public static Color clear => new(0, 0, 0, 0);

    public static Color Lerp(Color a, Color b, float t) =>
        new(
            Mathf.Lerp(a.r, b.r, t),
            Mathf.Lerp(a.g, b.g, t),
            Mathf.Lerp(a.b, b.b, t),
            Mathf.Lerp(a.a, b.a, t)
        );

    public static bool operator ==(Color lhs, Color rhs) => lhs.Equals(rhs);

    public static bool operator !=(Color lhs, Color rhs) => !lhs.Equals(rhs);

    public override bool Equals(object other) =>
        other is Color that && (r, g, b, a) == (that.r, that.g, that.b, that.a);

    public override int GetHashCode() => (r, g, b, a).GetHashCode();
}
