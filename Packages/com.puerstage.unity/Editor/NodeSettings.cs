using System.IO;
using System.Linq;
using UnityEditor;

namespace PuerStage.Editor
{
    /// <summary>Where Node is on this machine: Preferences > PuerStage.</summary>
    static class NodeSettings
    {
        public const string Location = "Preferences/PuerStage";

        const string Key = "PuerStage.NodePath";

        // An editor that the Hub starts on macOS does not get the shell's PATH.
        static readonly string[] UsualPlaces = { "/opt/homebrew/bin/node", "/usr/local/bin/node" };

        /// <summary>The programs to try, in order.</summary>
        public static string[] Candidates
        {
            get
            {
                // Windows's "Copy as path" adds quotes.
                var chosen = EditorPrefs.GetString(Key).Trim().Trim('"');
                return chosen != ""
                    ? new[] { chosen }
                    : UsualPlaces.Where(File.Exists).Prepend("node").ToArray();
            }
        }

        [SettingsProvider]
        static SettingsProvider CreatePage() =>
            new SettingsProvider(Location, SettingsScope.User) { guiHandler = _ => Draw() };

        static void Draw()
        {
            var before = EditorPrefs.GetString(Key);
            var after = EditorGUILayout.DelayedTextField("Path to Node", before);
            if (after != before)
                EditorPrefs.SetString(Key, after);
            EditorGUILayout.HelpBox("Leave it empty to use the node on the PATH.", MessageType.Info);
        }
    }
}
