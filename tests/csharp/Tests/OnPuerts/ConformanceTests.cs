using System.Text.Json;
using UnityEngine.Headless;

namespace PuerStage.Tests;

/// <summary>The cases of tests/conformance, each in an env of its own.</summary>
public class ConformanceTests : PuertsTest
{
    const int MostFrames = 2000;

    public static TheoryData<string> Names => new(ReadFixture<string[]>("conformance.json"));

    [Theory]
    [MemberData(nameof(Names))]
    public void Conforms(string name)
    {
        Boot(
            $"{ReadProjectFile("artifacts/puerts/conformance.js")}\nlaunchCase({JsonSerializer.Serialize(name)});"
        );
        Env.Eval("trial.begin()");
        for (var frame = 0; frame < MostFrames && Outcome() == ""; frame++)
            Player.RunFrames(1);
        Assert.True(Outcome() == "passed", Outcome() == "" ? "It never ended." : Outcome());
        Assert.Empty(Player.Problems);
        File.AppendAllLines(Environment.GetEnvironmentVariable("PUERSTAGE_CONFORMED"), [name]);
    }

    string Outcome() => Env.Eval<string>("trial.outcome");
}
