using UnityEngine.Events;
using UnityEngine.Headless;

namespace PuerStage.Tests;

public class ListenerTests : PlayerTest
{
    readonly FakeEnv env = new();
    readonly Bridge bridge;
    readonly GameObject node;

    public ListenerTests()
    {
        AddHost(() => env);
        bridge = Bridge.Current;
        node = bridge.Ui.CreateNode("Node", bridge.Ui.Root).gameObject;
    }

    string[] Phases => env.SignalsBesidesFrames().Select(signal => signal.Text).ToArray();

    [Fact]
    public void AnEventSendsItsArgumentAndItsKind()
    {
        var (flag, number, words) = (
            new UnityEvent<bool>(),
            new UnityEvent<float>(),
            new UnityEvent<string>()
        );
        var ids = new UnityEventBase[] { flag, number, words }
            .Select(bridge.Controls.OnEvent)
            .ToArray();
        flag.Invoke(true);
        number.Invoke(0.5f);
        words.Invoke("a");
        Assert.Equal(
            [new(ids[0], 1, 1), new(ids[1], 0.5, 2), new(ids[2], 0, 3, "a")],
            env.SignalsBesidesFrames()
        );
        Array.ForEach(ids, bridge.Release);
        Assert.Empty(flag.Listeners.Concat(number.Listeners).Concat(words.Listeners));
    }

    [Fact]
    public void AnEventWhoseArgumentCannotCrossIsRefused()
    {
        var open = bridge.OpenIds;
        var refusal = Assert.Throws<ArgumentException>(() =>
            bridge.Controls.OnEvent(new UnityEvent<Color>())
        );
        Assert.Contains("one bool, int, float or string", refusal.Message);
        Assert.Equal(open, bridge.OpenIds);
    }

    [Fact]
    public void ASecondFingerNeitherStartsNorEndsAPress()
    {
        bridge.Controls.OnPress(node);
        var first = new Finger(node, id: 0);
        new Finger(node, id: 1).Lift();
        Assert.Equal(["start"], Phases);
        first.Lift();
        Assert.Equal(["start", "end"], Phases);
    }

    [Fact]
    public void NeitherAHitchNorAWanderingFingerIsALongPress()
    {
        bridge.Controls.OnLongPress(node, 0.5f);
        var finger = new Finger(node);
        Player.RunFrames(1, seconds: 3);
        finger.MoveBy(new(50, 0));
        Player.RunFrames(60);
        Assert.DoesNotContain("start", Phases);
    }

    [Fact]
    public void APressLeavesDragsToAParentAndEndsWhenOneBegins()
    {
        var child = bridge.Ui.CreateNode("Child", node.transform).gameObject;
        var (press, drag) = (bridge.Controls.OnPress(child), bridge.Controls.OnDrag(node));
        new Finger(child).MoveBy(new(0, 50));
        Assert.Equal(
            [
                new(press, 0, 0, "start"),
                new(drag, 0, 0, "start"),
                new(press, 0, 50, "end"),
                new(drag, 0, 50, "move"),
            ],
            env.SignalsBesidesFrames()
        );
    }

    [Fact]
    public void NoRelayStaysOnAReleasedObjectOrOnItsCopy()
    {
        var id = bridge.Controls.OnDrag(node);
        var copy = (GameObject)Object.Instantiate(node);
        bridge.Release(id);
        Player.RunFrames(1);
        Assert.All([node, copy], each => Assert.Null(each.GetComponent<DragRelay>()));
    }

    [Fact]
    public void AWatchedObjectIsReportedOnlyWhenItHasChanged()
    {
        var id = bridge.Objects.Watch(node);
        foreach (
            var change in new Action[]
            {
                () => { },
                () => node.SetActive(false),
                () => node.SetActive(true),
                () => Object.Destroy(node),
            }
        )
        {
            change();
            Player.RunFrames(5);
        }
        Assert.Equal([new(id, 1), new(id, 0), new(id, 2)], env.SignalsBesidesFrames());
    }
}
