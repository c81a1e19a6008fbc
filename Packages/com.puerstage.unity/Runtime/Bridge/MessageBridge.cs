using System;
using UnityEngine;
using UnityEngine.Scripting;

namespace PuerStage
{
    /// <summary>Carries <see cref="StageMessages"/> to and from the script, once a frame.</summary>
    [Preserve]
    public sealed class MessageBridge
    {
        static readonly Func<string, string, bool> publish = Publish;

        readonly Mailbox toCSharp = new Mailbox("Send fewer in one frame.");
        readonly Func<string, string, bool> offer;

        // No game answers during a hot reload, and one that is starting refuses what it cannot hear yet.
        internal MessageBridge(Channel channel) =>
            offer = (name, json) => channel.Send(Signal.Message, text: $"{name}\n{json}");

        /// <summary>Subscribers hear it after the script's frame, never inside this call.</summary>
        [Preserve]
        public void Send(string name, string json) => toCSharp.Add(name, json);

        /// <inheritdoc cref="Mailbox.BeginAttempt"/>
        [Preserve]
        public void BeginAttempt() => StageMessages.ToScript.BeginAttempt();

        /// <inheritdoc cref="Mailbox.EndAttempts"/>
        [Preserve]
        public void EndAttempts() => StageMessages.ToScript.EndAttempts();

        internal void Poll() => StageMessages.ToScript.Deliver(offer);

        internal void Flush() => toCSharp.Deliver(publish);

        static bool Publish(string name, string json)
        {
            if (!StageMessages.Publish(name, json))
                Debug.LogError(
                    $"The script sent '{name}', which C# has never subscribed to. "
                        + "Check the name, or call StageMessages.Subscribe sooner."
                );
            return true;
        }
    }
}
