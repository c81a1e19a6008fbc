using System.Text.Json;
using UnityEngine.Headless;

namespace PuerStage.Tests;

public class SampleTests : PuertsTest
{
    /// <summary>Wraps every member of the given C# classes, as the script sees them, in a counter.</summary>
    const string InstallMeter = """
        (names) => {
          globalThis.callsIntoCSharp = 0;
          for (const name of names) {
            const type = name.split('.').reduce((space, part) => space[part], CS);
            for (const holder of [type, type.prototype]) {
              for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
                const kinds = ['value', 'get', 'set'].filter((kind) => typeof member[kind] === 'function');
                if (key === 'constructor' || kinds.length === 0 || member.value?.__p_innerType) continue;
                for (const kind of kinds) {
                  const original = member[kind];
                  member[kind] = function (...parameters) {
                    callsIntoCSharp++;
                    return original.apply(this, parameters);
                  };
                }
                if (!Reflect.defineProperty(holder, key, member)) (globalThis.unmetered ??= []).push(name + '.' + key);
              }
            }
          }
        }
        """;

    record Stop(string Title, string Click, string See);

    [Fact]
    public void PlaysTheTourWithOneDelegate()
    {
        Boot(SampleBundle);
        var held = CountHeldByCSharp();
        foreach (var stop in ReadFixture<Stop[]>("tour.json"))
        {
            if (stop.Click == null)
                PressBack();
            else
                Click(stop.Click);
            Assert.True(
                Texts().Contains(stop.See),
                $"{stop.Title}: {string.Join(" | ", Texts().Concat(Player.Problems))}"
            );
            Assert.Equal(held, CountHeldByCSharp());
        }
        // Ours, and PuerTS's own two: its module executor and its timers' tick.
        Assert.Equal(3, held);
    }

    [Fact]
    public void AnIdleFrameMakesOneCallIntoTheScriptAndNoneBack()
    {
        Boot(SampleBundle);
        var classes = new[] { typeof(GameObject), typeof(Bridge) }
            .SelectMany(type => type.Assembly.ExportedTypes)
            .Where(type => !type.IsNested && !type.IsGenericType && !type.IsEnum && !type.IsInterface)
            .Select(type => type.FullName);
        Env.Eval($"({InstallMeter})({JsonSerializer.Serialize(classes)})");
        // V8 lets nobody redefine a C# property, so there only methods are counted.
        if (Env.Backend.GetType().Name == "BackendQuickJS")
            Assert.Equal("", Env.Eval<string>("String(globalThis.unmetered ?? '')"));
        Click("Login/StartButton");
        Click("Main/EquipmentButton");
        var (callsIn, callsBack) = (CallsIntoScript, Env.Eval<int>("callsIntoCSharp"));
        Assert.True(callsBack > 100);

        Player.RunFrames(100);
        Assert.Equal((callsIn + 100, callsBack), (CallsIntoScript, Env.Eval<int>("callsIntoCSharp")));
    }

    [Fact]
    public void NamesAMissingPrefabAndGoesOn()
    {
        Boot(SampleBundle);
        Click("Login/StartButton");
        Player.Assets.Remove("UI/Mailbox");
        Click("Main/MailboxButton");
        Assert.Contains("'UI/Mailbox' could not be loaded", TakeProblem());
        Click("Main/EquipmentButton");
        Assert.Contains("120 items", Texts());
    }

    [Fact]
    public void ShutsDownInATransitionAndRunsAgain()
    {
        for (var session = 0; session < 3; session++)
        {
            Application.absoluteURL = $"lanternfall://stage/{session + 1}";
            Boot(SampleBundle);
            Click("Login/StartButton");
            Assert.Contains($"Stage {session + 1}", Texts());
            Input.Pressed = KeyCode.Escape;
            Player.RunFrames(5);
            Player.Stop();
            Assert.Empty(Player.Objects);
        }
    }
}
