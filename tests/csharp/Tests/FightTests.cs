using System.Text.Json;
using Lanternfall;
using UnityEngine.Headless;

namespace PuerStage.Tests;

/// <summary>The sample's fight. tests/sample/stage.test.ts holds its mock to the same numbers.</summary>
public class FightTests : PlayerTest
{
    readonly FakeEnv env = new();
    readonly GameObject arena;

    public FightTests()
    {
        AddHost(() => env);
        arena = new("Fight", typeof(Fight));
    }

    [Fact]
    public void EndsWhenTheWardenFalls()
    {
        Assert.Equal(["HealthChanged hero 100/100", "HealthChanged warden 50/50"], Join(level: 1));
        for (var strike = 0; strike < 6; strike++)
            StageMessages.Publish("Strike", null);
        Assert.Equal(["HealthChanged warden 0/50", "Died warden 0/50"], HeardOver(seconds: 10)[4..]);
    }

    [Fact]
    public void EndsWhenTheHeroFalls()
    {
        Join(level: 1);
        Assert.Equal("HealthChanged hero 20/100", HeardOver(seconds: 8)[^1]);
        Assert.Equal(["HealthChanged hero 0/100", "Died hero 0/100"], HeardOver(seconds: 10));
    }

    [Fact]
    public void TellsAHudThatJoinsAgainHowItStands()
    {
        Join(level: 3);
        StageMessages.Publish("Strike", null);
        Assert.Equal(["HealthChanged hero 100/100", "HealthChanged warden 80/90"], Join(level: 3)[1..]);
    }

    [Fact]
    public void SaysNothingBeforeItIsJoinedOrAfterItsSceneHasGone()
    {
        Assert.Empty(HeardOver(seconds: 5));
        Object.DestroyImmediate(arena);
        Assert.Empty(Join(level: 1));
    }

    string[] Join(int level)
    {
        StageMessages.Publish("JoinFight", $$"""{"level":{{level}}}""");
        return HeardOver(seconds: 1);
    }

    string[] HeardOver(int seconds)
    {
        Player.RunFrames(seconds * 4, 0.25f);
        var heard = env.Signals.FindAll(signal => signal.Id == Signal.Message);
        env.Signals.Clear();
        return [.. heard.Select(signal => Describe(signal.Text.Split('\n')))];
    }

    static string Describe(string[] nameAndJson)
    {
        var body = JsonSerializer.Deserialize<Dictionary<string, object>>(nameAndJson[1]);
        return $"{nameAndJson[0]} {body["fighter"]} {body["health"]}/{body["maxHealth"]}";
    }
}
