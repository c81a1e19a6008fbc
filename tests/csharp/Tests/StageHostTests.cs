using UnityEditor;
using UnityEngine.EventSystems;
using UnityEngine.Headless;

namespace PuerStage.Tests;

public class StageHostTests : PlayerTest
{
    readonly FakeEnv env = new();

    [Fact]
    public void RunsTheBundleAndSendsOneSignalEachFrame()
    {
        AddHost(() => env);
        Time.timeScale = 0.5f;
        env.Signals.Clear();
        Player.RunFrames(2, seconds: 0.25f);
        Assert.Equal(["the bundle"], env.Evaluated);
        Assert.Equal([new(Signal.Frame, 0.125, 0.25), new(Signal.Frame, 0.125, 0.25)], env.Signals);
    }

    [Fact]
    public void SaysHowToInstallPuerts()
    {
        Assert.False(AddHost(PuertsEnv.Create).IsRunning);
        Assert.Contains("puerstage add-puerts", TakeProblem());
    }

    [Fact]
    public void SaysHowToBuildAMissingBundle()
    {
        AddHost(() => env, bundle: null);
        Assert.Contains("npm run build", TakeProblem());
    }

    [Fact]
    public void EndsTheEnvWhenTheBundleThrows()
    {
        env.OnEvaluate = () => throw new InvalidOperationException("SyntaxError");
        AddHost(() => env);
        Assert.Contains("SyntaxError", TakeProblem());
        Assert.Equal(1, env.Disposals);
    }

    [Fact]
    public void GoesOnAfterTheScriptThrowsInAFrame()
    {
        var host = AddHost(() => env);
        env.OnSignal = _ => throw new InvalidOperationException("boom");
        Player.RunFrames(1);
        env.OnSignal = _ => { };
        Assert.Contains("boom", TakeProblem());
        Assert.True(host.IsRunning);
    }

    [Theory]
    [InlineData("destroyed")]
    [InlineData("quit")]
    [InlineData("assembly reload")]
    public void LeavesNothingThatCouldCallADeadEnv(string ending)
    {
        var host = AddHost(() => env);
        var button = new GameObject("Outlives the game").AddComponent<Button>();
        Bridge.Current.Controls.OnClick(button);
        if (ending == "destroyed")
            Object.Destroy(host.gameObject);
        else if (ending == "quit")
            Player.Broadcast("OnApplicationQuit");
        else
            AssemblyReloadEvents.RaiseBeforeReload();
        Player.RunFrames(2);

        Assert.Equal(Signal.Shutdown, env.Signals[^1].Id);
        Assert.Equal(1, env.Disposals);
        Assert.Empty(button.onClick.Listeners);
        Assert.False(Application.HasListeners || AssemblyReloadEvents.HasListeners);
        Assert.Null(Bridge.Current);
    }

    [Fact]
    public void WaitsForTheScriptToReturnBeforeItEndsTheEnv()
    {
        AddHost(() => env);
        env.OnSignal = _ => Player.Broadcast("OnApplicationQuit");
        Player.RunFrames(1);
        Assert.Equal(1, env.Disposals);
    }

    [Fact]
    public void StartsAgainInASecondPlaySessionWithTheSameStatics()
    {
        AddHost(() => env);
        Player.Stop();
        var second = new FakeEnv();
        Assert.True(AddHost(() => second).IsRunning);
        Assert.Single(second.Evaluated);
    }

    [Fact]
    public void LeavesTheGameToTheFirstOfTwoHosts()
    {
        var first = AddHost(() => env);
        AddHost(() => throw new InvalidOperationException("A second env was made."));
        Assert.True(first.IsRunning);
    }

    [Fact]
    public void UsesAnEventSystemThatExists()
    {
        new GameObject("The game's own", typeof(EventSystem));
        AddHost(() => env);
        Assert.Single(Player.Scripts().OfType<EventSystem>());
    }

    [Fact]
    public void ForwardsWhatTheDeviceSays()
    {
        AddHost(() => env);
        Input.Pressed = KeyCode.Escape;
        Screen.safeArea = new Rect(0, 480, 1080, 960);
        Player.RunFrames(3);
        Player.Broadcast("OnApplicationPause", true);
        Application.RaiseLowMemory();
        Application.RaiseDeepLink("game://mail");

        Assert.Equal(new Rect(0, 0.25f, 1, 0.5f), Bridge.Current.Device.SafeArea);
        Assert.Equal(
            [
                new(Signal.Back),
                new(Signal.SafeAreaChanged),
                new(Signal.Pause, 1),
                new(Signal.LowMemory),
                new(Signal.DeepLink, Text: "game://mail"),
            ],
            env.SignalsBesidesFrames()
        );
    }
}
