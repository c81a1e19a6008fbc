using System;
using System.Diagnostics;
using System.IO;
using UnityEditor;
using Debug = UnityEngine.Debug;

namespace PuerStage.Editor
{
    /// <summary>
    /// Starts and stops <c>puerstage dev</c>. The server runs while this editor does and the lease file holds what it
    /// was given, so nothing here has to survive a domain reload.
    /// </summary>
    static class DevServerMenu
    {
        const string Folder = "Library/PuerStage/dev";
        const string LeaseFile = Folder + "/lease";
        const string LogFile = Folder + "/log.txt";

        const string StartItem = "Tools/PuerStage/Start Dev Server";
        const string PhonesItem = "Tools/PuerStage/Start Dev Server for Phones";
        const string StopItem = "Tools/PuerStage/Stop Dev Server";
        const string LogItem = "Tools/PuerStage/Open Dev Server Log";

        static string LeasePrefix => $"{Process.GetCurrentProcess().Id}-";

        static string Lease => File.Exists(LeaseFile) ? File.ReadAllText(LeaseFile) : "";

        [MenuItem(StopItem, true)]
        internal static bool IsRunning() => Lease.StartsWith(LeasePrefix, StringComparison.Ordinal);

        [MenuItem(StartItem, true)]
        [MenuItem(PhonesItem, true)]
        static bool IsStopped() => !IsRunning();

        [MenuItem(StartItem)]
        internal static void Start() => Launch("dev");

        [MenuItem(PhonesItem)]
        static void StartForPhones() => Launch("dev --lan");

        [MenuItem(StopItem)]
        internal static void Stop() => File.Delete(LeaseFile);

        [MenuItem(LogItem, true)]
        static bool HasLog() => File.Exists(LogFile);

        [MenuItem(LogItem)]
        static void OpenLog() => EditorUtility.OpenWithDefaultApp(LogFile);

        static void Launch(string command)
        {
            var lease = $"{LeasePrefix}{Guid.NewGuid():N}";
            Directory.CreateDirectory(Folder);
            File.WriteAllText(LeaseFile, lease);
            try
            {
                Watch(Cli.Start($"{command} --lease {lease}"), lease);
            }
            catch (InvalidOperationException)
            {
                Stop();
                throw;
            }
        }

        /// <summary>Shows what the server says as it starts. The rest goes only to its log.</summary>
        static void Watch(Process server, string lease)
        {
            server.OutputDataReceived += (_, line) => Show(Debug.Log, line.Data);
            server.ErrorDataReceived += (_, line) => Show(Debug.LogWarning, line.Data);
            server.Exited += (_, _) =>
            {
                if (Lease == lease)
                    Stop();
            };
            server.EnableRaisingEvents = true;
            server.BeginOutputReadLine();
            server.BeginErrorReadLine();
        }

        static void Show(Action<object> log, string line)
        {
            if (!string.IsNullOrEmpty(line))
                log($"puerstage dev: {line}");
        }
    }
}
