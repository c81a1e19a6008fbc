using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;
using UnityEngine;
using Object = UnityEngine.Object;

namespace PuerStage.Development
{
    /// <summary>
    /// Stands before Unity's console and copies the script's logs to the dev server. One that names a place in a
    /// bundle is held until the server, which has the source maps, sends it back with TypeScript places.
    /// </summary>
    sealed class LogRelay : ILogHandler, IDisposable
    {
        readonly ILogHandler console = Debug.unityLogger.logHandler;
        readonly Thread mainThread = Thread.CurrentThread;
        readonly Queue<(LogType Type, Object Context, string Start, string End)> held = new();
        readonly Action<Protocol.Message> send;
        readonly Func<bool> isScriptRunning;
        bool isDisposed;

        public LogRelay(Action<Protocol.Message> send, Func<bool> isScriptRunning)
        {
            (this.send, this.isScriptRunning) = (send, isScriptRunning);
            Debug.unityLogger.logHandler = this;
        }

        bool IsFromScript => !isDisposed && Thread.CurrentThread == mainThread && isScriptRunning();

        public void LogFormat(LogType type, Object context, string format, params object[] values)
        {
            var isHeld =
                IsFromScript
                && Relay(type, context, string.Format(CultureInfo.InvariantCulture, format, values));
            if (!isHeld)
                console.LogFormat(type, context, format, values);
        }

        public void LogException(Exception exception, Object context)
        {
            if (!(IsFromScript && Relay(LogType.Error, context, exception.ToString())))
                console.LogException(exception, context);
        }

        /// <summary>Shows the oldest held log, as the server has rewritten it.</summary>
        public void Resolve(string text)
        {
            if (held.TryDequeue(out var log))
                console.LogFormat(log.Type, log.Context, "{0}{1}", log.Start, text);
        }

        /// <summary>What is still held is shown as it is.</summary>
        public void Dispose()
        {
            isDisposed = true;
            // A handler that came later calls this one, and stays.
            if (Debug.unityLogger.logHandler == this)
                Debug.unityLogger.logHandler = console;
            while (held.Count > 0)
                Resolve(held.Peek().End);
        }

        /// <summary>Returns whether the log is held. Of a long one the server gets the end, where the places are.</summary>
        bool Relay(LogType type, Object context, string text)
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
