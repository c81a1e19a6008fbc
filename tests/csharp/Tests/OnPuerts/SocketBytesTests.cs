namespace PuerStage.Tests;

public class SocketBytesTests : PuertsTest
{
    [Fact]
    public void CrossUnchangedFromAViewOfABufferAndFromAnEmptyOne()
    {
        using var server = new SocketServer();
        Boot(SampleBundle);
        var id = Bridge.Current.Sockets.Open(server.Url);
        Env.Eval(
            $$"""
            const { Sockets } = CS.PuerStage.Bridge.Current;
            const { receive } = puerStageSlot;
            globalThis.heard = [];
            puerStageSlot.receive = (id, x, ...rest) => {
              if (id === {{id}} && x === 1) heard.push([...new Uint8Array(Sockets.Take())]);
              return receive(id, x, ...rest);
            };
            Sockets.Send({{id}}, new Uint8Array([9, 0, 128, 255, 9]).subarray(1, 4));
            Sockets.Send({{id}}, new Uint8Array());
            """
        );
        server.Send(server.Receive());
        server.Send(server.Receive());
        RunFramesUntil(() => Env.Eval<int>("heard.length") == 2);
        Assert.Equal("[[0,128,255],[]]", Env.Eval<string>("JSON.stringify(heard)"));
    }
}
