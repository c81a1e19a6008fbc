using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Text;

namespace PuerStage.Editor
{
    /// <summary>Runs the <c>puerstage</c> command in the project's folder, which is the editor's working directory.</summary>
    static class Cli
    {
        const string Installed = "node_modules/puerstage/dist/cli/main.js";

        // PuerStage's own repository is a Unity project too.
        const string Source = "TsProject/cli/main.ts";

        /// <summary>Starts the command with both of its outputs redirected.</summary>
        /// <exception cref="InvalidOperationException">Node or the npm package is missing.</exception>
        public static Process Start(string arguments)
        {
            var start = new ProcessStartInfo
            {
                Arguments = $"{Script()} {arguments}",
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardOutputEncoding = Encoding.UTF8,
                StandardErrorEncoding = Encoding.UTF8,
            };
            Exception failure = null;
            foreach (var node in NodeSettings.Candidates)
            {
                try
                {
                    start.FileName = node;
                    return Process.Start(start);
                }
                catch (Win32Exception exception)
                {
                    failure = exception;
                }
            }
            throw new InvalidOperationException(
                $"Node did not start from '{start.FileName}'. Install it, or set its path in {NodeSettings.Location}.",
                failure
            );
        }

        /// <summary>Runs the command to its end, and returns its warnings.</summary>
        /// <exception cref="InvalidOperationException">It did not start, or it failed.</exception>
        public static string Run(string arguments)
        {
            using var process = Start(arguments);
            // A full pipe would stall it.
            process.BeginOutputReadLine();
            var messages = process.StandardError.ReadToEnd().Trim();
            process.WaitForExit();
            if (process.ExitCode != 0)
                throw new InvalidOperationException($"`puerstage {arguments}` failed.\n{messages}");
            return messages;
        }

        static string Script()
        {
            if (File.Exists(Installed))
                return Installed;
            if (File.Exists(Source))
                return $"-C puerstage-source -r ts-node/register/transpile-only {Source}";
            throw new InvalidOperationException(
                "The puerstage npm package is missing. Run `npm install` in the project's folder."
            );
        }
    }
}
