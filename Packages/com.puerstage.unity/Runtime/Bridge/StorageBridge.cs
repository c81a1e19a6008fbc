using System.IO;
using System.Text;
using UnityEngine.Scripting;

namespace PuerStage
{
    /// <summary>Small texts that outlast the process, in a folder of the app's own.</summary>
    [Preserve]
    public sealed class StorageBridge
    {
        readonly string folder;

        internal StorageBridge(string dataPath) => folder = Path.Combine(dataPath, "puerstage");

        [Preserve]
        public bool Exists(string name) => File.Exists(PathOf(name));

        [Preserve]
        public string Read(string name) => File.ReadAllText(PathOf(name));

        /// <summary>All or nothing: a process that dies part way leaves the earlier text.</summary>
        [Preserve]
        public void Write(string name, string text)
        {
            var path = PathOf(name);
            var draft = path + ".draft";
            Directory.CreateDirectory(folder);
            using (var stream = File.Create(draft))
            {
                stream.Write(Encoding.UTF8.GetBytes(text));
                stream.Flush(flushToDisk: true);
            }
            if (File.Exists(path))
                File.Replace(draft, path, null);
            else
                File.Move(draft, path);
        }

        [Preserve]
        public void Delete(string name)
        {
            if (Exists(name))
                File.Delete(PathOf(name));
        }

        string PathOf(string name) => Path.Combine(folder, name);
    }
}
