using UnityEngine.Headless;

namespace PuerStage.Tests;

public class MessageTests : PlayerTest
{
    readonly FakeEnv env = new();
    readonly List<string> heard = [];

    IEnumerable<string> Offered =>
        env.Signals.Where(each => each.Id == Signal.Message).Select(each => each.Text);

    [Fact]
    public void OneThatIsRefusedStaysAheadOfLaterOnesOfItsName()
    {
        var mailbox = new Mailbox("");
        mailbox.Add("Hit", "1");
        mailbox.Add("Ping", "2");
        mailbox.Add("Hit", "3");
        mailbox.Deliver((name, json) => json != "1" && Hear(json));
        mailbox.Add("Hit", "4");
        mailbox.Deliver((name, json) => Hear(json));
        Assert.Equal(["2", "1", "3", "4"], heard);
    }

    [Fact]
    public void AFullMailboxRefusesByNameAndLosesNoneThatItHolds()
    {
        for (var i = 0; i < Mailbox.Capacity; i++)
            StageMessages.Send("Hit");
        var refusal = Assert.Throws<InvalidOperationException>(() => StageMessages.Send("Late"));
        Assert.StartsWith("'Late' was not sent", refusal.Message);
        AddHost(() => env);
        Assert.Equal(Mailbox.Capacity, Offered.Count());
    }

    [Theory]
    [InlineData(null)]
    [InlineData("")]
    [InlineData("two\nlines")]
    public void ANameIsOneLineOfText(string name) =>
        Assert.Throws<ArgumentException>(() => StageMessages.Send(name));

    [Fact]
    public void ASubscriberThatThrowsOrLeavesStopsNoOther()
    {
        AddHost(() => env);
        IDisposable leaver = null;
        StageMessages.Subscribe("Fired", _ =>
        {
            leaver.Dispose();
            throw new InvalidOperationException("boom");
        });
        leaver = StageMessages.Subscribe("Fired", _ => Hear("leaver"));
        StageMessages.Subscribe("Fired", heard.Add);
        Bridge.Current.Messages.Send("Fired", "1");
        Player.RunFrames(1);
        Assert.Contains("'Fired' threw", TakeProblem());
        Assert.Equal(["1"], heard);
    }

    [Fact]
    public void OnlyANameThatCSharpNeverSubscribedToIsAnError()
    {
        AddHost(() => env);
        StageMessages.Subscribe("Fired", heard.Add).Dispose();
        Bridge.Current.Messages.Send("Fired", null);
        Bridge.Current.Messages.Send("Fird", null);
        Player.RunFrames(1);
        Assert.Contains("'Fird'", TakeProblem());
    }

    [Fact]
    public void AShutdownDeliversTheScriptsLastWordsAndDropsThoseForIt()
    {
        var host = AddHost(() => env);
        StageMessages.Subscribe("Close", _ => host.Shutdown());
        StageMessages.Subscribe("Bye", heard.Add);
        env.OnSignal = signal =>
        {
            StageMessages.Send("Stale");
            Bridge.Current.Messages.Send(signal.Id == Signal.Shutdown ? "Bye" : "Close", "1");
        };
        Player.RunFrames(1);
        Assert.Equal(["1"], heard);

        var next = new FakeEnv();
        host.CreateEnv = () => next;
        StageMessages.Send("Fresh");
        host.Boot();
        Player.RunFrames(1);
        Assert.Equal([new(Signal.Message, Text: "Fresh\n")], next.SignalsBesidesFrames());
    }

    bool Hear(string text)
    {
        heard.Add(text);
        return true;
    }
}
