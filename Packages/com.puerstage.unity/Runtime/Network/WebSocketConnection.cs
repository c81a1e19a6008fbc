using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace PuerStage
{
    /// <summary>One WebSocket. It works on the thread pool and calls nobody: its owner polls it.</summary>
    sealed class WebSocketConnection : IDisposable
    {
        /// <summary>The most that may wait in each direction, and so also the largest frame.</summary>
        public const int MaxWaitingBytes = 16 * 1024 * 1024;

        const int ChunkBytes = 16 * 1024;

        /// <summary>How long the last frames and the closing handshake may take.</summary>
        const int ClosingMilliseconds = 5000;

        readonly FrameQueue received = new FrameQueue();
        readonly FrameQueue unsent = new FrameQueue();
        readonly SemaphoreSlim hasUnsent = new SemaphoreSlim(0);
        readonly CancellationTokenSource ending = new CancellationTokenSource();
        volatile bool hasOpened;
        string endReason;

        public WebSocketConnection(Uri address) => Task.Run(() => Run(address));

        public bool HasOpened => hasOpened;

        /// <summary>Null until the connection ends. The frames that came before that can still be taken.</summary>
        public string EndReason => Volatile.Read(ref endReason);

        public bool TryReceive(out byte[] frame) => received.TryTake(out frame);

        public void Send(byte[] frame)
        {
            if (EndReason != null)
                return;
            if (unsent.TryAdd(frame))
                hasUnsent.Release();
            else
                Abort("Too much was waiting to be sent.");
        }

        /// <summary>Returns at once. The frames that are waiting are sent before the connection closes.</summary>
        public void Dispose() => Close("The game closed it.");

        async Task Run(Uri address)
        {
            using var socket = new ClientWebSocket();
            await AbortOnFailure(async () =>
            {
                // A proxy's loopback is not this device's.
                if (address.IsLoopback)
                    socket.Options.Proxy = null;
                await socket.ConnectAsync(address, ending.Token);
                hasOpened = true;
                await Task.WhenAll(
                    AbortOnFailure(() => SendAll(socket)),
                    AbortOnFailure(() => ReceiveAll(socket))
                );
            });
        }

        async Task SendAll(WebSocket socket)
        {
            while (true)
            {
                await hasUnsent.WaitAsync(ending.Token);
                if (!unsent.TryTake(out var frame))
                    break;
                var bytes = new ArraySegment<byte>(frame);
                await socket.SendAsync(bytes, WebSocketMessageType.Binary, endOfMessage: true, ending.Token);
            }
            await socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", ending.Token);
        }

        async Task ReceiveAll(WebSocket socket)
        {
            var chunk = new ArraySegment<byte>(new byte[ChunkBytes]);
            while (true)
            {
                using var frame = new MemoryStream();
                WebSocketReceiveResult part;
                do
                {
                    part = await socket.ReceiveAsync(chunk, ending.Token);
                    if (part.MessageType == WebSocketMessageType.Close)
                    {
                        Close("The server closed it.");
                        return;
                    }
                    if (part.MessageType == WebSocketMessageType.Text)
                        throw new IOException("The server sent text. Frames must be binary.");
                    if (frame.Length + part.Count > MaxWaitingBytes)
                        throw new IOException("The server sent a frame of over 16 MiB.");
                    frame.Write(chunk.Array, 0, part.Count);
                } while (!part.EndOfMessage);
                if (EndReason == null && !received.TryAdd(frame.ToArray()))
                    throw new IOException("The server sent more than the game could read.");
            }
        }

        async Task AbortOnFailure(Func<Task> work)
        {
            try
            {
                await work();
            }
            catch (Exception exception)
            {
                Abort(exception.GetBaseException().Message);
            }
        }

        /// <summary>A signal that has no frame behind it tells the sending loop to close.</summary>
        void Close(string reason)
        {
            if (!TryEnd(reason))
                return;
            hasUnsent.Release();
            if (hasOpened)
                ending.CancelAfter(ClosingMilliseconds);
            else
                ending.Cancel();
        }

        /// <summary>Cancelling cuts the socket off, and ends both loops.</summary>
        void Abort(string reason)
        {
            TryEnd(reason);
            ending.Cancel();
        }

        /// <summary>The first reason stands.</summary>
        bool TryEnd(string reason) => Interlocked.CompareExchange(ref endReason, reason, null) == null;

        sealed class FrameQueue
        {
            // Even an empty frame takes up memory.
            const int LeastBytes = 64;

            readonly ConcurrentQueue<byte[]> frames = new ConcurrentQueue<byte[]>();
            long bytes;
            bool isFull;

            /// <summary>Once it has refused a frame it refuses all, so that none is skipped.</summary>
            public bool TryAdd(byte[] frame)
            {
                isFull = isFull || Interlocked.Add(ref bytes, CostOf(frame)) > MaxWaitingBytes;
                if (!isFull)
                    frames.Enqueue(frame);
                return !isFull;
            }

            public bool TryTake(out byte[] frame)
            {
                if (!frames.TryDequeue(out frame))
                    return false;
                Interlocked.Add(ref bytes, -CostOf(frame));
                return true;
            }

            static int CostOf(byte[] frame) => Math.Max(frame.Length, LeastBytes);
        }
    }
}
