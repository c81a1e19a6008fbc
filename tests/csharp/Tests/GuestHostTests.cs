using UnityEngine.EventSystems;
using UnityEngine.Headless;
using UnityEngine.SceneManagement;

namespace PuerStage.Tests;

public class GuestHostTests : PlayerTest
{
    readonly List<FakeEnv> envs = [];

    static Canvas GameCanvas => Bridge.Current.Ui.Root.GetComponent<Canvas>();

    static IEnumerable<string> EventSystems =>
        Player.Scripts().OfType<EventSystem>().Select(each => each.name);

    [Fact]
    public void WaitsToBeBootedAndBootsOnce()
    {
        var host = Add(host => host.BootsOnStart = false);
        Assert.Equal((0, false), (envs.Count, host.HandleBack()));
        host.Boot();
        host.Boot();
        Assert.Equal((1, true), (envs.Count, host.HandleBack()));
        Assert.Same(host, StageHost.Current);
    }

    [Fact]
    public void RefusesToBootBesideAnotherOrWithoutFrames()
    {
        Add();
        var second = Add(host => host.BootsOnStart = false);
        Assert.Contains("Shut it down first", Assert.Throws<InvalidOperationException>(second.Boot).Message);
        StageHost.Current.Shutdown();
        second.gameObject.SetActive(false);
        Assert.Contains("no frames", Assert.Throws<InvalidOperationException>(second.Boot).Message);
        Assert.Null(StageHost.Current);
    }

    [Fact]
    public void StartsByItselfInTheNextPlaySessionWithSceneReloadOff()
    {
        var host = Add();
        host.Receive("OnApplicationQuit");
        host.Receive("OnDestroy");
        host.Receive("Start");
        Assert.Equal((2, true), (envs.Count, host.IsRunning));
    }

    [Fact]
    public void LeavesTheBackKeyAloneWhenToldTo()
    {
        Add(host => host.ReadsBackKey = false);
        Input.Pressed = KeyCode.Escape;
        Player.RunFrames(1);
        Assert.Empty(envs[0].SignalsBesidesFrames());
    }

    [Fact]
    public void DrawsAndBlocksOnlyWithinItsRoot()
    {
        var root = AddPanel(top: 0.5f);
        Add(host => host.Root = root);
        var shield = (RectTransform)
            Bridge.Current.Ui.CreateShield("Shield", GameCanvas.transform, 0).transform;
        Assert.Equal(root.rect, shield.rect);
        Assert.NotNull(GameCanvas.GetComponent<RectMask2D>());
        Assert.False(GameCanvas.overrideSorting);
    }

    [Fact]
    public void KeepsItselfAndAPrefabsOwnCanvasWithinTheSortingRange()
    {
        var root = AddCanvas();
        root.GetComponent<Canvas>().sortingLayerID = 7;
        Add(host =>
        {
            host.Root = root;
            host.SetSortingRange(100, 199);
        });
        int OrderOf(int saved)
        {
            var node = Bridge.Current.Ui.CreateNode("Prefab", GameCanvas.transform);
            var canvas = node.gameObject.AddComponent<Canvas>();
            (canvas.overrideSorting, canvas.sortingOrder) = (true, saved);
            Bridge.Current.Ui.FitRoot(node);
            return canvas.sortingOrder;
        }
        Assert.Equal(
            (true, 7, 100),
            (GameCanvas.overrideSorting, GameCanvas.sortingLayerID, GameCanvas.sortingOrder)
        );
        Assert.Equal([100, 105, 199], [OrderOf(-5), OrderOf(5), OrderOf(30000)]);
        Assert.Throws<ArgumentException>(() => StageHost.Current.SetSortingRange(2, 1));
    }

    [Theory]
    [InlineData(1f, 0.75f)]
    [InlineData(0.75f, 1f)]
    [InlineData(0.5f, 1f)]
    public void KeepsClearOfANotchOnlyAsFarAsItsRootDoesNot(float rootTop, float safeTop)
    {
        Screen.safeArea = new Rect(0, 0, Screen.width, Screen.height * 0.75f);
        var root = AddPanel(rootTop);
        Add(host => host.Root = root);
        var area = Bridge.Current.Device.SafeArea;
        Assert.Equal(0, area.yMin, tolerance: 0.001);
        Assert.Equal(safeTop, area.yMax, tolerance: 0.001);
    }

    [Fact]
    public void SaysSoWhenItsRootIsUnderNoCanvasOrIsDestroyed()
    {
        var host = Add(host =>
            host.Root = (RectTransform)new GameObject("Loose", typeof(RectTransform)).transform
        );
        Assert.Contains("'Loose' is under no Canvas", TakeProblem());
        host.Root = AddCanvas();
        host.Boot();
        Object.Destroy(host.Root.gameObject);
        Player.RunFrames(2);
        Assert.Contains("its UI root was destroyed", TakeProblem());
        Assert.Equal(1, Assert.Single(envs).Disposals);
    }

    [Fact]
    public void HasAnEventSystemOnlyWhileNoSceneHasOne()
    {
        var host = Add();
        Player.BuiltScenes["Town"] = () => new GameObject("Theirs", typeof(EventSystem));
        SceneManager.LoadSceneAsync("Town", LoadSceneMode.Additive);
        Player.RunFrames(3);
        Assert.Equal(["Theirs"], EventSystems);
        SceneManager.UnloadSceneAsync("Town");
        Player.RunFrames(3);
        Assert.Equal(["EventSystem"], EventSystems);
        host.Shutdown();
        Assert.Empty(EventSystems);
    }

    [Fact]
    public void GivesWayToAnEventSystemThatCodeMakesLater()
    {
        Add();
        _ = new GameObject("Theirs", typeof(EventSystem));
        Player.RunFrames(60);
        Assert.Equal(["Theirs"], EventSystems);
    }

    [Fact]
    public void OutlivesTheSceneThatItWasIn()
    {
        var scene = new GameObject("Scene");
        var host = Add(host => host.transform.SetParent(scene.transform));
        Object.Destroy(scene);
        Player.RunFrames(2);
        Assert.True(host.IsRunning);
    }

    [Fact]
    public void ALoaderThatMisbehavesFailsThatLoadAlone()
    {
        Player.Assets["text"] = new TextAsset("");
        Add(host => host.AssetLoader = new WaywardLoader());
        foreach (var key in new[] { "throws", "null", "text" })
            Bridge.Current.Assets.Load(key, typeof(Sprite));
        Player.RunFrames(3);
        Assert.Equal(
            [
                "The asset loader threw: Not ready.",
                "The asset loader returned null.",
                "The asset loader gave a TextAsset, not a Sprite.",
            ],
            envs[0].SignalsBesidesFrames().Select(signal => signal.Text).OfType<string>()
        );
    }

    static RectTransform AddPanel(float top)
    {
        var panel = Nodes.Create("Panel", AddCanvas());
        panel.anchorMax = new Vector2(1, top);
        return panel;
    }

    StageHost Add(Action<StageHost> configure = null) =>
        AddHost(
            () =>
            {
                envs.Add(new());
                return envs[^1];
            },
            configure: configure
        );

    sealed class WaywardLoader : IAssetLoader
    {
        public IAssetLoad Load(string key, Type type) =>
            key switch
            {
                "throws" => throw new InvalidOperationException("Not ready."),
                "null" => null,
                _ => new ResourcesLoader().Load(key, typeof(Object)),
            };
    }
}
