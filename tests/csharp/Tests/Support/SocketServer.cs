using System.Net;
using System.Net.Sockets;
using System.Net.WebSockets;
using System.Security.Cryptography;
using System.Text;
using System.Threading.Tasks;

namespace PuerStage.Tests;

/// <summary>The far end of one WebSocket, on a free port of loopback.</summary>
sealed class SocketServer : IDisposable
{
    const string KeyHeader = "Sec-WebSocket-Key: ";
    const string HandshakeGuid = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

    readonly TcpListener listener = new(IPAddress.Loopback, 0);
    readonly Task<WebSocket> peer;
    Socket connection;

    public SocketServer()
    {
        listener.Start();
        Url = $"ws://{listener.LocalEndpoint}";
        peer = Task.Run(Accept);
    }

    public string Url { get; }

    public void Send(byte[] frame, WebSocketMessageType type = WebSocketMessageType.Binary) =>
        Run(socket => socket.SendAsync(new ArraySegment<byte>(frame), type, true, default));

    public byte[] Receive()
    {
        var frame = new MemoryStream();
        Run(async socket =>
        {
            var chunk = new ArraySegment<byte>(new byte[4096]);
            for (var isWhole = false; !isWhole; )
            {
                var part = await socket.ReceiveAsync(chunk, default);
                frame.Write(chunk[..part.Count]);
                isWhole = part.EndOfMessage;
            }
        });
        return frame.ToArray();
    }

    /// <summary>Null if a frame comes instead. It throws if the connection is cut.</summary>
    public WebSocketCloseStatus? ReceiveClose()
    {
        Receive();
        return peer.Result.CloseStatus;
    }

    public void Close() =>
        Run(socket => socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", default));

    public bool WaitUntilCutOff() =>
        connection.Poll(TimeSpan.FromSeconds(30), SelectMode.SelectRead) && connection.Available == 0;

    public void Dispose()
    {
        listener.Stop();
        if (peer.IsCompletedSuccessfully)
            peer.Result.Dispose();
    }

    void Run(Func<WebSocket, Task> work) =>
        Task.Run(async () => await work(await peer))
            .WaitAsync(TimeSpan.FromSeconds(30))
            .GetAwaiter()
            .GetResult();

    async Task<WebSocket> Accept()
    {
        connection = await listener.AcceptSocketAsync();
        var stream = new NetworkStream(connection, ownsSocket: true);
        var reader = new StreamReader(stream);
        var key = "";
        while (await reader.ReadLineAsync() is { Length: > 0 } line)
            key = line.StartsWith(KeyHeader) ? line[KeyHeader.Length..] : key;
        var proof = Convert.ToBase64String(SHA1.HashData(Encoding.ASCII.GetBytes(key + HandshakeGuid)));
        var answer = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n";
        await stream.WriteAsync(Encoding.ASCII.GetBytes($"{answer}Sec-WebSocket-Accept: {proof}\r\n\r\n"));
        return WebSocket.CreateFromStream(stream, new WebSocketCreationOptions { IsServer = true });
    }
}
