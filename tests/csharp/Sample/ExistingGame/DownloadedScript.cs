using System.IO;
using PuerStage;
using UnityEngine;

namespace Studio
{
    public sealed class DownloadedScript : IBundleSource
    {
        static string FilePath => Path.Combine(Application.persistentDataPath, "script-update.txt");

        public string Read() => File.Exists(FilePath) ? File.ReadAllText(FilePath) : null;

        public void OnRejected(string reason) => Debug.Log($"For the game's analytics: {reason}");
    }
}
