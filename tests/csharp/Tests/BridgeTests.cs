using UnityEngine.AddressableAssets;
using UnityEngine.EventSystems;
using UnityEngine.Headless;

namespace PuerStage.Tests;

public class BridgeTests : PlayerTest
{
    readonly FakeEnv env = new();
    readonly Bridge bridge;

    public BridgeTests()
    {
        AddHost(() => env);
        bridge = Bridge.Current;
    }

    [Fact]
    public void EachLoadAnswersUnderItsOwnIdAndAReleasedOneNever()
    {
        var asset = Player.Assets["kept"] = Player.Assets["dropped"] = new TextAsset("");
        bridge.Release(bridge.Assets.Load("dropped", typeof(TextAsset)));
        var kept = bridge.Assets.Load("kept", typeof(TextAsset));
        Player.RunFrames(5);
        Assert.Equal([new(kept, 0.5, 0), new(kept, 1, 1)], env.SignalsBesidesFrames());
        Assert.Same(asset, bridge.Assets.Get(kept));
    }

    [Fact]
    public void AMissingAssetFailsWithAReason()
    {
        var id = bridge.Assets.Load("missing", typeof(GameObject));
        Player.RunFrames(5);
        Assert.Equal(
            new(id, 1, 2, "No Resources folder holds a GameObject at that path."),
            env.SignalsBesidesFrames()[^1]
        );
    }

    [Fact]
    public void EveryAddressablesLoadIsReleasedOnceWhateverBecameOfIt()
    {
        Player.Assets["there"] = new TextAsset("");
        var channel = new Channel(new FakeEnv());
        var assets = new AssetBridge(channel, new AddressablesLoader());
        var done = assets.Load("there", typeof(TextAsset));
        assets.Load("missing", typeof(TextAsset));
        Player.RunFrames(2);
        assets.Poll();
        assets.Load("there", typeof(TextAsset));
        Assert.Equal(3, Addressables.References);
        channel.Release(done);
        channel.Release(done);
        channel.Close(() => { });
        Assert.Equal(0, Addressables.References);
    }

    [Fact]
    public void AListenerReleasedDuringItsEventIsNotHeard()
    {
        var button = new GameObject("Button").AddComponent<Button>();
        var first = bridge.Controls.OnClick(button);
        var second = bridge.Controls.OnClick(button);
        env.OnSignal = _ => bridge.Release(second);
        button.onClick.Invoke();
        Assert.Equal([new(first)], env.SignalsBesidesFrames());
    }

    [Fact]
    public void AShieldTakesTheSelectionFromBeneathItAndGivesItBack()
    {
        var events = EventSystem.current;
        var beneath = bridge.Ui.CreateNode("Beneath", bridge.Ui.Root).gameObject;
        events.SetSelectedGameObject(beneath);
        var shield = bridge.Ui.CreateShield("Shield", bridge.Ui.Root, 0).gameObject;
        Assert.Null(events.currentSelectedGameObject);
        shield.SetActive(false);
        Assert.Same(beneath, events.currentSelectedGameObject);
    }

    [Fact]
    public void AShieldLeavesAloneWhatIsAboveItOrIsNotTheGames()
    {
        var foreign = new GameObject("Another canvas's button");
        bridge.Ui.CreateShield("Shield", bridge.Ui.Root, 0);
        foreach (var selected in new[] { foreign, bridge.Ui.CreateNode("Above", bridge.Ui.Root).gameObject })
        {
            EventSystem.current.SetSelectedGameObject(selected);
            Player.RunFrames(1);
            Assert.Same(selected, EventSystem.current.currentSelectedGameObject);
        }
    }

    [Fact]
    public void AWriteThatFailsLeavesTheEarlierText()
    {
        bridge.Storage.Write("place", "first");
        bridge.Storage.Write("place", "второй");
        Directory.CreateDirectory(Path.Combine(DataPath, "puerstage", "place.draft"));
        Assert.ThrowsAny<Exception>(() => bridge.Storage.Write("place", "third"));
        Assert.Equal("второй", bridge.Storage.Read("place"));
        bridge.Storage.Delete("place");
        Assert.False(bridge.Storage.Exists("place"));
    }

    [Fact]
    public void TheLaunchLinkIsGivenOnce()
    {
        Application.absoluteURL = "game://stage/1";
        Assert.Equal(
            ["game://stage/1", ""],
            [bridge.Device.TakeLaunchLink(), bridge.Device.TakeLaunchLink()]
        );
    }
}
