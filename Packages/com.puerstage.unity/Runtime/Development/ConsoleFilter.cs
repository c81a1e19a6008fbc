using System;
using System.Globalization;
using UnityEngine;
using Object = UnityEngine.Object;

namespace PuerStage.Development
{
    /// <summary>
    /// Stands before Unity's console until it is disposed. It hides from the call stack, so that a double click on a
    /// log still opens the code that wrote it.
    /// </summary>
    abstract class ConsoleFilter : ILogHandler, IDisposable
    {
        readonly ILogHandler console = Debug.unityLogger.logHandler;
        bool isDisposed;

        protected ConsoleFilter() => Debug.unityLogger.logHandler = this;

        /// <summary>Whether a log that is written now, on this thread, is offered to <see cref="Take"/>.</summary>
        protected virtual bool IsListening => true;

        [HideInCallstack]
        public void LogFormat(LogType type, Object context, string format, params object[] values)
        {
            var isTaken =
                !isDisposed
                && IsListening
                && Take(type, context, string.Format(CultureInfo.InvariantCulture, format, values));
            if (!isTaken)
                console.LogFormat(type, context, format, values);
        }

        [HideInCallstack]
        public void LogException(Exception exception, Object context)
        {
            var isTaken = !isDisposed && IsListening && Take(LogType.Error, context, exception.ToString());
            if (!isTaken)
                console.LogException(exception, context);
        }

        public virtual void Dispose()
        {
            isDisposed = true;
            // A handler that came later calls this one, and stays.
            if (Debug.unityLogger.logHandler == this)
                Debug.unityLogger.logHandler = console;
        }

        /// <summary>True keeps the log from the console. <see cref="Show"/> puts another there.</summary>
        protected abstract bool Take(LogType type, Object context, string text);

        [HideInCallstack]
        protected void Show(LogType type, Object context, string text) =>
            console.LogFormat(type, context, "{0}", text);
    }
}
