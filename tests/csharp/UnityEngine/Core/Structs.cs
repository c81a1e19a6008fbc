namespace UnityEngine;

public struct Vector2(float x, float y)
{
    public float x = x,
        y = y;

    public static Vector2 zero => new(0, 0);

    public static Vector2 one => new(1, 1);

    public float this[int index]
    {
        get => index == 0 ? x : y;
        set => (x, y) = index == 0 ? (value, y) : (x, value);
    }
}

public struct Vector3(float x, float y, float z)
{
    public float x = x,
        y = y,
        z = z;

    public static Vector3 zero => new(0, 0, 0);

    public static Vector3 one => new(1, 1, 1);

    public static bool operator ==(Vector3 lhs, Vector3 rhs) => lhs.Equals(rhs);

    public static bool operator !=(Vector3 lhs, Vector3 rhs) => !lhs.Equals(rhs);

    public override bool Equals(object other) => other is Vector3 v && (x, y, z) == (v.x, v.y, v.z);

    public override int GetHashCode() => (x, y, z).GetHashCode();
}

public struct Color(float r, float g, float b, float a)
{
    public float r = r,
        g = g,
        b = b,
        a = a;
}

public struct Rect(float x, float y, float width, float height)
{
    public float x { get; set; } = x;

    public float y { get; set; } = y;

    public float width { get; set; } = width;

    public float height { get; set; } = height;

    public Vector2 min => new(x, y);

    public Vector2 max => new(x + width, y + height);

    public Vector2 size => new(width, height);

    public static bool operator ==(Rect lhs, Rect rhs) => lhs.Equals(rhs);

    public static bool operator !=(Rect lhs, Rect rhs) => !lhs.Equals(rhs);

    public override bool Equals(object other) =>
        other is Rect r && (x, y, width, height) == (r.x, r.y, r.width, r.height);

    public override int GetHashCode() => (x, y, width, height).GetHashCode();
}
