using UnityEngine.Headless;
using UnityEngine.SceneManagement;

namespace PuerStage.Tests;

public class SceneLoadTests : PlayerTest
{
    readonly StageHost host;
    FakeEnv env;
    int loads;

    public SceneLoadTests()
    {
        Player.BuiltScenes["Cave"] = () => new GameObject($"Cave {++loads}");
        host = AddHost(() => env = new FakeEnv());
    }

    static IEnumerable<string> Open => Player.OpenScenes.Select(scene => scene.Root.name);

    [Fact]
    public void ASceneLoadsOnceAndStaysUntilItsLastHoldIsReleased()
    {
        var (first, second) = (Hold(), Hold());
        Player.RunFrames(10);
        Bridge.Current.Release(first);
        Player.RunFrames(10);
        Assert.Equal(["Cave 1"], Open);
        Bridge.Current.Release(second);
        Player.RunFrames(10);
        Assert.Empty(Open);
    }

    [Fact]
    public void ANewBootWaitsForALeavingSceneAndGetsAFreshOne()
    {
        Player.FramesToUnload = 20;
        Hold();
        Player.RunFrames(10);
        host.Shutdown();
        host.Boot();
        var id = Hold();
        Player.RunFrames(10);
        Assert.Empty(env.SignalsBesidesFrames());
        Player.RunFrames(20);
        Assert.Equal(new(id, 1, 1), env.SignalsBesidesFrames()[^1]);
        Assert.Equal(["Cave 2"], Open);
    }

    [Fact]
    public void AShutdownDuringTheLoadUnloadsItOnceItIsIn()
    {
        Hold();
        Player.RunFrames(1);
        host.Shutdown();
        Player.RunFrames(10);
        Assert.Equal((1, 0), (loads, Player.OpenScenes.Count));
    }

    [Fact]
    public void ASceneThatIsOnItsWayInIsTakenOver()
    {
        SceneManager.LoadSceneAsync("Cave", LoadSceneMode.Additive);
        Hold();
        Player.RunFrames(10);
        Assert.Equal(["Cave 1"], Open);
    }

    [Fact]
    public void ASceneThatIsNotInTheBuildFails()
    {
        var id = Hold("Attic");
        Player.RunFrames(3);
        Assert.Equal([new(id, 1, 2, "Is it in the build's scene list?")], env.SignalsBesidesFrames());
        Assert.Contains("'Attic' is not in the build", TakeProblem());
    }

    static int Hold(string name = "Cave") => Bridge.Current.Assets.Load(name, typeof(Scene));
}
