using System;
using System.Collections.Generic;
using System.Threading;
using UnityEngine;
using Object = UnityEngine.Object;

namespace PuerStage.Development
{
    /// <summary>
    /// Copies the script's logs to the dev server. One that names a place in a bundle is held until the server, which
    /// has the source maps, sends it back with TypeScript places.
    /// </summary>
    sealed class LogRelay : ConsoleFilter
    {
        readonly Thread mainThread = Thread.CurrentThread;
        readonly Queue<(LogType Type, Object Context, string Start, string End)> held = new();
        readonly Action<Protocol.Message> send;
        readonly Func<bool> isScriptRunning;

        public LogRelay(Action<Protocol.Message> send, Func<bool> isScriptRunning) =>
            (this.send, this.isScriptRunning) = (send, isScriptRunning);

        protected override bool IsListening => Thread.CurrentThread == mainThread && isScriptRunning();

        /// <summary>Shows the oldest held log, as the server has rewritten it.</summary>
        public void Resolve(string text)
        {
            if (held.TryDequeue(out var log))
                Show(log.Type, log.Context, log.Start + text);
        }

        /// <summary>What is still held is shown as it is.</summary>
        public override void Dispose()
        {
            base.Dispose();
            while (held.Count > 0)
                Resolve(held.Peek().End);
        }

        /// <summary>Of a long log the server gets the end, where the places are.</summary>
        protected override bool Take(LogType type, Object context, string text)
        {
            var cut = Math.Max(text.Length - Protocol.LongestLog, 0);
            if (cut > 0 && char.IsLowSurrogate(text[cut]))
                cut++;
            var end = text.Substring(cut);
            var hasPlaces = end.Contains(Protocol.BundlePrefix);
            if (hasPlaces)
                held.Enqueue((type, context, text.Substring(0, cut), end));
            send(
                new Protocol.Log
                {
                    type = hasPlaces ? "trace" : "log",
                    level = LevelOf(type),
                    text = end,
                }
            );
            return hasPlaces;
        }

        static string LevelOf(LogType type) =>
            type switch
            {
                LogType.Log => "info",
                LogType.Warning => "warning",
                _ => "error",
            };
    }
}
