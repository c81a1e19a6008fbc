using System;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

namespace PuerStage.Editor
{
    /// <summary>Reads the hashes that <c>puerstage build</c> leaves, so that a fresh bundle needs no Node.</summary>
    static class BuildStamp
    {
        const string StampFile = "Assets/PuerStage/build-stamp.txt";
        const string Header = "puerstage-build 1";

        public static bool IsFresh()
        {
            if (!File.Exists(StampFile))
                return false;
            var lines = File.ReadAllLines(StampFile);
            return lines.FirstOrDefault() == Header && lines.Skip(1).All(IsTrue);
        }

        static bool IsTrue(string line)
        {
            var path = line.Substring(line.IndexOf(' ') + 1);
            return File.Exists(path) && line == $"{HashOf(path)} {path}";
        }

        static string HashOf(string path)
        {
            using var sha = SHA256.Create();
            var hash = sha.ComputeHash(Encoding.UTF8.GetBytes(File.ReadAllText(path).Replace("\r\n", "\n")));
            return BitConverter.ToString(hash).Replace("-", "").ToLowerInvariant();
        }
    }
}
