namespace UnityEngine;

public sealed partial class Screen
{
    public static int width => 1080;

    public static int height => 1920;

    public static float dpi => 420;

    public static int sleepTimeout { get; set; } = -2;

    public static Rect safeArea { get; internal set; }
}
