using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Text;
using UnityEngine;
using Debug = UnityEngine.Debug;

namespace PuerStage.Development
{
    /// <summary>The line to the dev server, which reconnects by itself. It acts only when it is polled.</summary>
    sealed class DevLink : IDisposable
    {
        const double RetrySeconds = 1;
        const double ConnectSeconds = 10;

        readonly Func<Pairing> findPairing;
        readonly List<WebSocketConnection> attempts = new List<WebSocketConnection>();
        Stopwatch sinceDialling;
        WebSocketConnection connection;
        string lastComplaint;

        public DevLink(Func<Pairing> findPairing) => this.findPairing = findPairing;

        public event Action Opened;

        public event Action Closed;

        /// <summary>Gives a message as JSON.</summary>
        public event Action<string> Received;

        /// <summary>Null while no server is known.</summary>
        public Pairing Pairing { get; private set; }

        public bool IsOpenOrOpening => connection != null || attempts.Count > 0;

        public void Poll()
        {
            if (connection == null)
                Connect();
            if (connection == null)
                return;
            var hasEnded = connection.EndReason != null;
            while (connection.TryReceive(out var frame))
                Received?.Invoke(Encoding.UTF8.GetString(frame));
            if (hasEnded)
                Dispose();
        }

        public void Send(Protocol.Message message) =>
            connection?.Send(Encoding.UTF8.GetBytes(JsonUtility.ToJson(message)));

        public void Dispose()
        {
            DropAttempts();
            if (connection == null)
                return;
            connection.Dispose();
            connection = null;
            Closed?.Invoke();
        }

        void Connect()
        {
            attempts.RemoveAll(attempt => attempt.EndReason != null);
            connection = attempts.Find(attempt => attempt.HasOpened);
            if (connection != null)
            {
                attempts.Remove(connection);
                DropAttempts();
                Opened?.Invoke();
                return;
            }
            var patience = attempts.Count > 0 ? ConnectSeconds : RetrySeconds;
            if (sinceDialling == null || sinceDialling.Elapsed.TotalSeconds >= patience)
                Dial();
        }

        // All addresses at once: a phone cannot tell which of the machine's networks it shares.
        void Dial()
        {
            DropAttempts();
            sinceDialling = Stopwatch.StartNew();
            try
            {
                Pairing = findPairing();
                if (Pairing != null)
                    attempts.AddRange(Pairing.Addresses.Select(address => new WebSocketConnection(address)));
            }
            catch (Exception exception)
            {
                if (exception.Message != lastComplaint)
                    Debug.LogWarning($"The dev server's address could not be read. {exception.Message}");
                lastComplaint = exception.Message;
            }
        }

        void DropAttempts()
        {
            attempts.ForEach(attempt => attempt.Dispose());
            attempts.Clear();
        }
    }
}
