namespace UnityEngine;

public partial struct Vector3(float x, float y, float z)
{
    public float x = x,
        y = y,
        z = z;

    public Vector3(float x, float y)
        : this(x, y, 0) { }

    public static Vector3 zero => new(0, 0, 0);

    public static Vector3 one => new(1, 1, 1);

    public static Vector3 up => new(0, 1, 0);

    public static Vector3 down => new(0, -1, 0);

    public static Vector3 left => new(-1, 0, 0);

    public static Vector3 right => new(1, 0, 0);

    public static Vector3 forward => new(0, 0, 1);

    public static Vector3 back => new(0, 0, -1);

    public float sqrMagnitude => Dot(this, this);

    public float magnitude => System.MathF.Sqrt(sqrMagnitude);

    public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

    public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;

    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;

    public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);

    public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp01(t);

    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);

    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);

    public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);

    public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);

    public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < 1e-10f;

    public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);

    public override bool Equals(object other) =>
        other is Vector3 that && (x, y, z) == (that.x, that.y, that.z);

    public override int GetHashCode() => (x, y, z).GetHashCode();
}
