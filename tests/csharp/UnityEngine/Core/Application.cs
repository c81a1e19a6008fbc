using System;
using UnityEngine.Headless;

namespace UnityEngine;

public class Application
{
    public delegate void LowMemoryCallback();

    public static event LowMemoryCallback lowMemory;

    public static event Action<string> deepLinkActivated;

    public static string absoluteURL { get; internal set; } = "";

    public static string persistentDataPath { get; internal set; }

    public static RuntimePlatform platform => RuntimePlatform.Android;

    internal static bool HasListeners => lowMemory != null || deepLinkActivated != null;

    public static void Quit() => Player.HasQuit = true;

    internal static void RaiseLowMemory() => lowMemory?.Invoke();

    internal static void RaiseDeepLink(string link) => deepLinkActivated?.Invoke(absoluteURL = link);
}

public enum RuntimePlatform
{
    Android = 11,
    WebGLPlayer = 17,
}

public class Time
{
    public static float timeScale { get; set; } = 1;

    public static float unscaledDeltaTime { get; internal set; }

    public static float deltaTime => unscaledDeltaTime * timeScale;
}

public sealed class Screen
{
    public static int width => 1080;

    public static int height => 1920;

    public static Rect safeArea { get; internal set; }
}

public enum KeyCode
{
    Escape = 27,
}

public class Input
{
    internal static KeyCode? Pressed { get; set; }

    public static bool GetKeyDown(KeyCode key) => key == Pressed;
}

public class Debug
{
    public static void Log(object message) => Player.Logs.Add($"{message}");

    public static void LogWarning(object message) => Player.Problems.Add($"{message}");

    public static void LogError(object message) => Player.Problems.Add($"{message}");

    public static void LogError(object message, Object context) => LogError(message);

    public static void LogException(Exception exception) => LogError(exception);
}
