using System;
using System.IO;
using System.IO.Compression;
using System.Linq;
using UnityEngine;

namespace PuerStage.Development
{
    /// <summary>Where the dev server is, and the token that it asks for. <c>pairing.ts</c> writes it.</summary>
    [Serializable]
    sealed class Pairing
    {
        const int Version = 1;
        const string EditorFile = "Library/PuerStage/dev/editor.json";
        const string PlayerFile = "puerstage-pairing.json";
        const string ArchivePrefix = "jar:file://";

        public int version = 0;
        public string token = "";
        public string[] hosts = { };
        public int port = 0;

        /// <summary>V8's debugger port, or -1 for none.</summary>
        public int debugPort = -1;

        public Uri[] Addresses =>
            hosts.Select(host => new Uri($"ws://{host}:{port}{Protocol.Path}?token={token}")).ToArray();

        /// <summary>The server that is running for the editor's project, or null.</summary>
        public static Pairing OfEditor() => Parse(ReadFile($"{Application.dataPath}/../{EditorFile}"));

        /// <summary>The server that was serving phones when this player was built, or null.</summary>
        public static Pairing OfPlayer()
        {
            var path = $"{Application.streamingAssetsPath}/{PlayerFile}";
            var isInApk = path.StartsWith(ArchivePrefix, StringComparison.Ordinal);
            return Parse(isInApk ? ReadEntry(path.Substring(ArchivePrefix.Length)) : ReadFile(path));
        }

        static string ReadFile(string path) => File.Exists(path) ? File.ReadAllText(path) : null;

        static string ReadEntry(string path)
        {
            var parts = path.Split(new[] { "!/" }, 2, StringSplitOptions.None);
            using var archive = new ZipArchive(File.OpenRead(parts[0]));
            if (archive.GetEntry(parts[1]) is not { } entry)
                return null;
            using var reader = new StreamReader(entry.Open());
            return reader.ReadToEnd();
        }

        static Pairing Parse(string json)
        {
            var pairing = json == null ? null : JsonUtility.FromJson<Pairing>(json);
            if (pairing != null && pairing.version != Version)
                throw new InvalidDataException("The Unity package and the npm package differ in version.");
            return pairing;
        }
    }
}
