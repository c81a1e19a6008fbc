using UnityEngine.Headless;

namespace PuerStage.Tests;

public class BundleSourceTests : PlayerTest
{
    const string BuiltIn = "the bundle";
    const string Update = $"//puerstage {BundleTrial.PackageVersion}\nthe update";

    readonly List<string> rejections = [];
    FakeEnv env;

    string Record => Path.Combine(DataPath, "puerstage", "bundle-trial.txt");

    [Theory]
    [InlineData(Update)]
    [InlineData("\uFEFF" + Update)]
    [InlineData($"//puerstage {BundleTrial.PackageVersion}\r\nthe update")]
    public void AnUpdateRunsOnEveryLaunch(string update)
    {
        Assert.EndsWith("the update", Launch(() => update));
        Assert.EndsWith("the update", Launch(() => update));
    }

    [Fact]
    public void NoUpdateIsNoError() => Assert.Equal(BuiltIn, Launch(() => null));

    [Theory]
    [InlineData("", "not a file that `puerstage build` wrote")]
    [InlineData("<html>404</html>", "not a file that `puerstage build` wrote")]
    [InlineData("//puerstage 9.9.9\ncode", "built for PuerStage 9.9.9")]
    public void WhatIsNotForThisPlayerIsNeverEvaluated(string update, string reason)
    {
        Assert.Equal(BuiltIn, Launch(() => update));
        AssertRejected(reason);
    }

    [Fact]
    public void ASourceThatThrowsGivesWay()
    {
        Assert.Equal(BuiltIn, Launch(() => throw new IOException("The card was removed.")));
        AssertRejected("The card was removed.");
    }

    [Fact]
    public void AnUpdateThatCrashedIsNotTriedAgainButANewerOneIs()
    {
        DieWhileStarting();
        for (var launch = 0; launch < 2; launch++)
        {
            Assert.Equal(BuiltIn, Launch(() => Update));
            AssertRejected("The app died as the bundle started.");
        }
        Assert.Equal(Update + " mended", Launch(() => Update + " mended"));
    }

    [Fact]
    public void AnUpdateThatHasRunIsForgivenOneDeathInARow()
    {
        Launch(() => Update);
        DieWhileStarting();
        Assert.Equal(Update, Launch(() => Update));
        DieWhileStarting();
        DieWhileStarting();
        Assert.Equal(BuiltIn, Launch(() => Update));
        AssertRejected("The app died");
    }

    [Fact]
    public void ADeathInTheBackgroundIsNotTheUpdatesDoing()
    {
        DieWhileStarting(host => host.Receive("OnApplicationPause", true));
        Assert.Equal(Update, Launch(() => Update));
    }

    [Fact]
    public void NorIsAShutdownWhileItStarts()
    {
        DieWhileStarting(host => host.Shutdown());
        Assert.Equal(Update, Launch(() => Update));
    }

    [Fact]
    public void AnUpdateWhoseOwnCodeStopsItsStartIsNotTriedAgain()
    {
        Assert.Equal(BuiltIn, Launch(() => Update, StartState.Broken));
        AssertRejected("why");
        Assert.Equal(BuiltIn, Launch(() => Update));
        AssertRejected("It failed on an earlier launch. why");
    }

    [Fact]
    public void AFailureThatMayPassNeverBarsAnUpdate()
    {
        for (var launch = 0; launch < 3; launch++)
        {
            Assert.Equal(BuiltIn, Launch(() => Update, StartState.Failed));
            AssertRejected("why");
        }
        Assert.Equal(Update, Launch(() => Update));
    }

    [Fact]
    public void AnUpdateThatHasRunIsForgivenOneSuchFailureInARow()
    {
        Launch(() => Update);
        Assert.Equal(Update, Launch(() => Update, StartState.Failed));
        Assert.Equal(BuiltIn, Launch(() => Update, StartState.Failed));
        AssertRejected("why");
        DieWhileStarting();
        Assert.Equal(Update, Launch(() => Update));
    }

    [Fact]
    public void TheBuiltInBundleGetsTheLinkAndTheMessagesThatTheUpdateTook()
    {
        Application.absoluteURL = "game://gift";
        StageMessages.Send("First");
        AddStartingHost(() => Update);
        Assert.Equal("game://gift", Bridge.Current.Device.TakeLaunchLink());
        StageMessages.Send("Second");
        Bridge.Current.ReportStart((int)StartState.Failed, "why");
        Player.RunFrames(3);
        AssertRejected("why");
        Assert.Equal("game://gift", Bridge.Current.Device.TakeLaunchLink());
        Assert.Equal(["First\n", "Second\n"], env.SignalsBesidesFrames().Select(signal => signal.Text));
    }

    /// <summary>Gives the bundle that was running in the end.</summary>
    string Launch(Func<string> read, StartState outcome = StartState.Up)
    {
        AddStartingHost(read);
        Bridge.Current.ReportStart((int)outcome, "why");
        Player.RunFrames(1);
        Player.Stop();
        return Assert.Single(env.Evaluated);
    }

    /// <summary>Its game has had some frames, and is not up yet.</summary>
    StageHost AddStartingHost(Func<string> read)
    {
        var host = AddHost(
            () => env = new() { OnEvaluate = () => Bridge.Current.ReportStart((int)StartState.Starting, "") },
            BuiltIn,
            host => host.BundleSource = new Source(read, rejections)
        );
        Player.RunFrames(2);
        return host;
    }

    /// <summary>Leaves the disk as it was at the moment of death, without what the test's own clean-up writes.</summary>
    void DieWhileStarting(Action<StageHost> first = null)
    {
        var host = AddStartingHost(() => Update);
        first?.Invoke(host);
        var record = File.ReadAllBytes(Record);
        Player.Stop();
        File.WriteAllBytes(Record, record);
    }

    void AssertRejected(string reason)
    {
        Assert.Contains(reason, TakeProblem());
        Assert.Contains(reason, Assert.Single(rejections));
        rejections.Clear();
    }

    sealed class Source(Func<string> read, List<string> rejections) : IBundleSource
    {
        public string Read() => read();

        public void OnRejected(string reason) => rejections.Add(reason);
    }
}
