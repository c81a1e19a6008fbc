using UnityEngine.Headless;

namespace PuerStage.Tests;

public class BundleSourceTests : PlayerTest
{
    const string BuiltIn = "the bundle";
    const string Update = $"//puerstage {BundleTrial.PackageVersion}\nthe update";

    readonly List<string> rejections = [];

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
        DieBeforeTheFirstFrame();
        for (var launch = 0; launch < 2; launch++)
        {
            Assert.Equal(BuiltIn, Launch(() => Update));
            AssertRejected("The app died before the bundle's first frame.");
        }
        Assert.Equal(Update + " mended", Launch(() => Update + " mended"));
    }

    [Fact]
    public void AnUpdateThatHasRunIsForgivenOneDeathInARow()
    {
        Launch(() => Update);
        DieBeforeTheFirstFrame();
        Assert.Equal(Update, Launch(() => Update));
        DieBeforeTheFirstFrame();
        DieBeforeTheFirstFrame();
        Assert.Equal(BuiltIn, Launch(() => Update));
        AssertRejected("The app died");
    }

    [Fact]
    public void ADeathInTheBackgroundIsNotTheUpdatesDoing()
    {
        DieBeforeTheFirstFrame(host => host.Receive("OnApplicationPause", true));
        Assert.Equal(Update, Launch(() => Update));
    }

    [Fact]
    public void NorIsAShutdownBeforeTheFirstFrame()
    {
        DieBeforeTheFirstFrame(host => host.Shutdown());
        Assert.Equal(Update, Launch(() => Update));
    }

    /// <summary>Gives what was evaluated.</summary>
    string Launch(Func<string> read)
    {
        var env = new FakeEnv();
        AddHost(() => env, BuiltIn, host => host.BundleSource = new Source(read, rejections));
        Player.Stop();
        return Assert.Single(env.Evaluated);
    }

    /// <summary>Leaves the disk as it was at the moment of death, without what the test's own clean-up writes.</summary>
    void DieBeforeTheFirstFrame(Action<StageHost> first = null)
    {
        var host = AddHost(() => new FakeEnv(), BuiltIn, host => host.BootsOnStart = false);
        host.BundleSource = new Source(() => Update, rejections);
        host.Boot();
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
