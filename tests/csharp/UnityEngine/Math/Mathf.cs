namespace UnityEngine;

/// <summary>Internal, to keep it out of the typings: a script has Math, and PuerTS picks the int overloads.</summary>
static class Mathf
{
    public static float Clamp(float value, float min, float max) =>
        value < min ? min
        : value > max ? max
        : value;

    public static float Clamp01(float value) => Clamp(value, 0, 1);

    public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp01(t);
}
