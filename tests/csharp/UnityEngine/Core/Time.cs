namespace UnityEngine;

public partial class Time
{
    public static float timeScale { get; set; } = 1;

    public static float maximumDeltaTime { get; set; } = 1 / 3f;

    public static float deltaTime { get; private set; }

    public static float unscaledDeltaTime { get; private set; }

    public static float time { get; private set; }

    public static float unscaledTime { get; private set; }

    public static float realtimeSinceStartup => unscaledTime;

    public static int frameCount => Headless.Player.Frame;

    internal static void Advance(float seconds)
    {
        unscaledTime += unscaledDeltaTime = seconds;
        time += deltaTime = System.Math.Min(seconds, maximumDeltaTime) * timeScale;
    }
}
