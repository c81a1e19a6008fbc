using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace PuerStage
{
    /// <summary>Messages between a game's C# and its script: a name, and a payload as JSON.</summary>
    public static class StageMessages
    {
        // A name stays after its last subscriber has left, which tells a quiet message from a misspelt one.
        static readonly Dictionary<string, Subscription[]> subscriptions =
            new Dictionary<string, Subscription[]>();

        internal static Mailbox ToScript { get; } =
            new Mailbox("Boot the Stage Host, or send only while its game runs.");

        /// <summary>From any thread. The script hears it on the next frame, or once a game has started.</summary>
        public static void Send(string name, string json = null) => ToScript.Add(Checked(name), json);

        /// <summary>Hears, on the main thread, what the script sends, until the result is disposed.</summary>
        public static IDisposable Subscribe(string name, Action<string> handler)
        {
            var subscription = new Subscription(Checked(name), handler);
            lock (subscriptions)
                subscriptions[name] = (Find(name) ?? Array.Empty<Subscription>())
                    .Append(subscription)
                    .ToArray();
            return subscription;
        }

        /// <summary>Returns whether anybody has ever subscribed to the name.</summary>
        internal static bool Publish(string name, string json)
        {
            var found = Find(name);
            foreach (var subscription in found ?? Array.Empty<Subscription>())
                subscription.Hear(json);
            return found != null;
        }

        // With domain reload off, statics survive from one play session to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        internal static void ResetStatics()
        {
            ToScript.Clear();
            lock (subscriptions)
                subscriptions.Clear();
        }

        static Subscription[] Find(string name)
        {
            lock (subscriptions)
                return subscriptions.TryGetValue(name, out var found) ? found : null;
        }

        static string Checked(string name) =>
            string.IsNullOrEmpty(name) || name.Contains('\n')
                ? throw new ArgumentException(
                    $"'{name}' cannot name a message. Use one line of text.",
                    nameof(name)
                )
                : name;

        sealed class Subscription : IDisposable
        {
            readonly string name;
            Action<string> handler;

            public Subscription(string name, Action<string> handler)
            {
                this.name = name;
                this.handler = handler ?? throw new ArgumentNullException(nameof(handler));
            }

            public void Hear(string json)
            {
                try
                {
                    handler?.Invoke(json);
                }
                catch (Exception exception)
                {
                    Debug.LogError($"A C# subscriber of '{name}' threw: {exception}");
                }
            }

            public void Dispose()
            {
                handler = null;
                lock (subscriptions)
                {
                    if (Find(name) is { } found)
                        subscriptions[name] = Array.FindAll(found, other => other != this);
                }
            }
        }
    }
}
