using System;
using UnityEngine.Headless;

namespace UnityEngine;

public partial class Debug
{
    public static void Log(object message) => Player.Logs.Add($"{message}");

    public static void LogWarning(object message) => Player.Problems.Add($"{message}");

    public static void LogError(object message) => Player.Problems.Add($"{message}");

    public static void LogError(object message, Object context) => LogError(message);

    public static void LogException(Exception exception) => LogError(exception);
}
