using System;
using System.Collections.Generic;
using System.Linq;

namespace PuerStage
{
    /// <summary>Messages on their way across the boundary. Any thread may add; the main thread delivers.</summary>
    sealed class Mailbox
    {
        public const int Capacity = 20_000;

        readonly List<(string Name, string Json)> arrived = new List<(string, string)>();
        readonly Queue<(string Name, string Json)> due = new Queue<(string, string)>();
        readonly List<(string Name, string Json)> refused = new List<(string, string)>();
        readonly HashSet<string> refusedNames = new HashSet<string>();
        readonly string adviceWhenFull;
        List<(string Name, string Json)> takenByAttempt;
        bool isDelivering;

        public Mailbox(string adviceWhenFull) => this.adviceWhenFull = adviceWhenFull;

        public void Add(string name, string json)
        {
            lock (arrived)
            {
                if (arrived.Count >= Capacity)
                    throw new InvalidOperationException(
                        $"'{name}' was not sent: {Capacity} messages are waiting already. {adviceWhenFull}"
                    );
                arrived.Add((name, json));
            }
        }

        /// <summary>Offers what has come so far, in order. One that is refused stays, with later ones of its name.</summary>
        public void Deliver(Func<string, string, bool> take)
        {
            CollectArrived();
            // A receiver has shut the game down: its last words join the delivery that is under way.
            if (isDelivering)
                return;
            isDelivering = true;
            while (due.TryDequeue(out var message))
            {
                if (!refusedNames.Contains(message.Name) && Offer(message, take))
                    continue;
                refusedNames.Add(message.Name);
                refused.Add(message);
            }
            lock (arrived)
                arrived.InsertRange(0, refused);
            refused.Clear();
            refusedNames.Clear();
            isDelivering = false;
        }

        /// <summary>A game that may yet give way is about to start. What the last such game took is offered again.</summary>
        public void BeginAttempt()
        {
            if (takenByAttempt != null)
            {
                lock (arrived)
                    arrived.InsertRange(0, takenByAttempt.Concat(refused).Concat(due));
                refused.Clear();
                due.Clear();
            }
            takenByAttempt = new List<(string, string)>();
        }

        /// <summary>The game stands, so what it has taken is delivered for good.</summary>
        public void EndAttempts() => takenByAttempt = null;

        public void Clear()
        {
            EndAttempts();
            lock (arrived)
                arrived.Clear();
            due.Clear();
            refused.Clear();
        }

        // Noted beforehand, since the attempt may fail and the next begin inside the call.
        bool Offer((string Name, string Json) message, Func<string, string, bool> take)
        {
            var taken = takenByAttempt?.Count < Capacity ? takenByAttempt : null;
            taken?.Add(message);
            if (take(message.Name, message.Json))
                return true;
            taken?.RemoveAt(taken.Count - 1);
            return false;
        }

        void CollectArrived()
        {
            lock (arrived)
            {
                foreach (var message in arrived)
                    due.Enqueue(message);
                arrived.Clear();
            }
        }
    }
}
