using System.Net.WebSockets;
using UnityEngine.Headless;

namespace PuerStage.Tests;

public class SocketTests : PlayerTest
{
    const int Opened = 0;
    const int Received = 1;
    const int Closed = 2;

    readonly FakeEnv env = new();
    readonly SocketServer server = new();
    readonly List<byte[]> frames = [];
    readonly SocketBridge sockets;

    public SocketTests()
    {
        AddHost(() => env);
        sockets = Bridge.Current.Sockets;
        var mainThread = Environment.CurrentManagedThreadId;
        env.OnSignal = signal =>
        {
            Assert.Equal(mainThread, Environment.CurrentManagedThreadId);
            if (signal is { Id: >= Signal.FirstFree, X: Received })
                frames.Add(sockets.Arriving);
        };
    }

    List<int> Events => env.SignalsBesidesFrames().ConvertAll(signal => (int)signal.X);

    public override void Dispose()
    {
        server.Dispose();
        base.Dispose();
    }

    [Fact]
    public void CarriesWholeFramesBothWaysInOrder()
    {
        var id = Connect();
        byte[][] sent =
        [
            [0, 255],
            [],
            [.. Enumerable.Range(0, 100_000).Select(i => (byte)i)],
        ];
        foreach (var frame in sent)
            sockets.Enqueue(id, frame);
        foreach (var _ in sent)
            server.Send(server.Receive());
        RunFramesUntil(() => frames.Count == sent.Length);
        Assert.Equal(sent, frames);
    }

    [Fact]
    public void DeliversWhatCameBeforeTheCloseAFewFramesAtATime()
    {
        Connect();
        for (var i = 0; i < 1000; i++)
            server.Send([(byte)i]);
        server.Close();
        Player.RunFrames(1);
        Assert.InRange(frames.Count, 0, SocketBridge.MaxFramesPerPoll);
        RunFramesUntil(() => Events.Contains(Closed));
        Player.RunFrames(2);
        Assert.Equal([Opened, .. Enumerable.Repeat(Received, 1000), Closed], Events);
    }

    [Fact]
    public void ReportsAServerThatIsGone()
    {
        server.Dispose();
        sockets.Open(server.Url);
        Assert.Empty(Events);
        RunFramesUntil(() => Events.Count > 0);
        Assert.Equal([Closed], Events);
    }

    [Theory]
    [InlineData(WebSocketMessageType.Text, 1, "must be binary")]
    [InlineData(WebSocketMessageType.Binary, WebSocketConnection.MaxWaitingBytes + 1, "over 16 MiB")]
    public void ClosesOnAFrameThatItCannotTake(WebSocketMessageType type, int length, string reason)
    {
        Connect();
        server.Send(new byte[length], type);
        RunFramesUntil(() => Events.Contains(Closed));
        Assert.Empty(frames);
        Assert.Contains(reason, Assert.Single(Player.Logs));
    }

    [Fact]
    public void ClosesWhenTheGameStopsReading()
    {
        Connect();
        for (var i = 0; i < 17; i++)
            server.Send(new byte[1024 * 1024]);
        Assert.Throws<WebSocketException>(server.Receive);
        Player.RunFrames(1);
        Assert.Equal((16, Closed), (frames.Count, Events[^1]));
    }

    [Fact]
    public void ClosesWhenTheServerStopsReading()
    {
        var id = Connect();
        var frame = new byte[1024 * 1024];
        for (var i = 0; i < 100; i++)
            sockets.Enqueue(id, frame);
        RunFramesUntil(() => Events.Contains(Closed));
        Assert.Contains("waiting to be sent", Assert.Single(Player.Logs));
    }

    [Fact]
    public void SaysNothingMoreOnceReleased()
    {
        var id = Connect();
        server.Send([1]);
        Bridge.Current.Release(id);
        sockets.Enqueue(id, [2]);
        Assert.Equal(WebSocketCloseStatus.NormalClosure, server.ReceiveClose());
        Player.RunFrames(2);
        Assert.Equal([Opened], Events);
    }

    [Fact]
    public void EndsWithTheSession()
    {
        Connect();
        Player.Stop();
        Assert.Equal(WebSocketCloseStatus.NormalClosure, server.ReceiveClose());
    }

    [Fact]
    public void SendsWhatIsWaitingBeforeItCloses()
    {
        var id = Connect();
        var sent = Enumerable.Range(1, 8).Select(i => new byte[i * 200_000]).ToList();
        foreach (var frame in sent)
            sockets.Enqueue(id, frame);
        Bridge.Current.Release(id);
        foreach (var frame in sent)
            Assert.Equal(frame.Length, server.Receive().Length);
        Assert.Equal(WebSocketCloseStatus.NormalClosure, server.ReceiveClose());
    }

    [Fact]
    public void AnswersTheServersClose()
    {
        Connect();
        server.Close();
        Assert.Equal(WebSocketCloseStatus.NormalClosure, server.ReceiveClose());
    }

    [Fact]
    public void CutsOffAServerThatNeverAnswersItsClose()
    {
        Bridge.Current.Release(Connect());
        Assert.Equal(WebSocketCloseStatus.NormalClosure, server.ReceiveClose());
        Assert.True(server.WaitUntilCutOff());
    }

    [Theory]
    [InlineData("127.0.0.1")]
    [InlineData("file:///save")]
    [InlineData(null)]
    public void RefusesAnAddressThatIsNoWebSockets(string url) =>
        Assert.Contains("not a ws://", Assert.Throws<ArgumentException>(() => sockets.Open(url)).Message);

    int Connect()
    {
        var id = sockets.Open(server.Url);
        RunFramesUntil(() => Events.Contains(Opened));
        return id;
    }
}
