using UnityEngine.Headless;

namespace PuerStage.Tests;

public class BuiltInErrorTests : PuertsTest
{
    const string Map = "PuerStage/puerstage-bundle.js.map";
    const string Source = "TsProject/runtime/unity/assets.ts";

    [Fact]
    public void TheEditorShowsTheMinifiedBundlesErrorAtItsTypeScriptLine()
    {
        using var project = new DevProject(DataPath);
        Directory.CreateDirectory(Path.Combine(Application.dataPath, "PuerStage"));
        File.WriteAllText(Path.Combine(Application.dataPath, Map), ReadProjectFile($"Assets/{Map}"));
        Player.Assets.Remove("UI/Login");
        Boot(SampleBundle);
        var line = ReadProjectFile(Source).Split("could not be loaded")[0].Split('\n').Length;
        Assert.Contains($"{Source}:{line}:", Player.Problems[0]);
        Player.Problems.Clear();
    }
}
