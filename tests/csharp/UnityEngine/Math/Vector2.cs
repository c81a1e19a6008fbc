namespace UnityEngine;

public partial struct Vector2(float x, float y)
{
    public float x = x,
        y = y;

    public static Vector2 zero => new(0, 0);

    public static Vector2 one => new(1, 1);

    public static Vector2 up => new(0, 1);

    public static Vector2 down => new(0, -1);

    public static Vector2 left => new(-1, 0);

    public static Vector2 right => new(1, 0);

    public float sqrMagnitude => Dot(this, this);

    public float magnitude => System.MathF.Sqrt(sqrMagnitude);

    public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;

    public float this[int index]
    {
        get => index == 0 ? x : y;
        set => (x, y) = index == 0 ? (value, y) : (x, value);
    }

    public static float Dot(Vector2 lhs, Vector2 rhs) => lhs.x * rhs.x + lhs.y * rhs.y;

    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;

    public static Vector2 Scale(Vector2 a, Vector2 b) => new(a.x * b.x, a.y * b.y);

    public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => a + (b - a) * Mathf.Clamp01(t);

    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);

    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);

    public static Vector2 operator *(Vector2 a, float d) => new(a.x * d, a.y * d);

    public static Vector2 operator /(Vector2 a, float d) => new(a.x / d, a.y / d);

    public static bool operator ==(Vector2 lhs, Vector2 rhs) => (lhs - rhs).sqrMagnitude < 1e-10f;

    public static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);

    public override bool Equals(object other) => other is Vector2 that && (x, y) == (that.x, that.y);

    public override int GetHashCode() => (x, y).GetHashCode();
}
