// What only the dev client uses. It is public in Unity, and internal here to keep it out of the typings.
using System;
using System.Collections.Generic;
using UnityEngine.Headless;

namespace UnityEngine
{
    public partial class Application
    {
        internal static bool runInBackground { get; set; }

        internal static string dataPath { get; set; }

        internal static string streamingAssetsPath { get; set; }
    }

    [AttributeUsage(AttributeTargets.Method)]
    sealed class HideInCallstackAttribute : Attribute;

    enum LogType
    {
        Error = 0,
        Warning = 2,
        Log = 3,
    }

    interface ILogHandler
    {
        void LogFormat(LogType logType, Object context, string format, params object[] args);

        void LogException(Exception exception, Object context);
    }

    sealed class Logger
    {
        public ILogHandler logHandler { get; set; } = new Console();

        sealed class Console : ILogHandler
        {
            public void LogFormat(LogType logType, Object context, string format, params object[] args) =>
                (logType == LogType.Log ? Player.Logs : Player.Problems).Add(string.Format(format, args));

            public void LogException(Exception exception, Object context) =>
                Player.Problems.Add($"{exception}");
        }
    }
}

namespace UnityEngine.Scripting
{
    [AttributeUsage(AttributeTargets.Assembly)]
    sealed class AlwaysLinkAssemblyAttribute : Attribute;
}

namespace UnityEditor
{
    static class AssetDatabase
    {
        internal static List<string> Imported { get; } = [];

        public static void ImportAsset(string path) => Imported.Add(path);
    }
}
