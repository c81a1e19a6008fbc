namespace PuerStage.Tests;

/// <summary>What the editor's console shows when no dev server runs.</summary>
public class BuiltInTracesTests : PlayerTest
{
    // As esbuild wrote it for: (()=>{function n(r){let o=r+r;throw new Error(o)}n("a");})();
    const string Map = """
        {
          "version": 3,
          "sources": ["TsProject/view.ts"],
          "mappings": ";MAAO,SAASA,EAAKC,EAAc,CACjC,IAAMC,EAAQD,EAAOA,EAErB,MAAM,IAAI,MAAMC,CAAK,CACvB,CACAF,EAAK,GAAG",
          "names": ["fail", "text", "wordy"]
        }
        """;
    const string Trace = "Error: {0}\n at n (puerstage-bundle.js:2:37)\n at puerstage-bundle.js:2:50";

    readonly DevProject project;

    public BuiltInTracesTests() => project = new(DataPath);

    public override void Dispose()
    {
        project.Dispose();
        base.Dispose();
    }

    [Fact]
    public void AnErrorHasItsTypeScriptPlacesUntilTheGameEnds()
    {
        var console = Debug.unityLogger.logHandler;
        var host = Boot(Map);
        Debug.LogError(Trace);
        Assert.Equal("Error: {0}\n at n (TsProject/view.ts:4:9)\n at TsProject/view.ts:6:1", TakeProblem());
        host.Shutdown();
        Assert.Same(console, Debug.unityLogger.logHandler);
    }

    [Fact]
    public void SoHasABundleThatThrowsAsItIsEvaluated()
    {
        Boot(Map, new FakeEnv { OnEvaluate = () => throw new Exception(Trace) });
        Assert.Contains("TsProject/view.ts:4:9", TakeProblem());
    }

    [Theory]
    [InlineData(Map, "puerstage-bundle.js:0:0 puerstage-bundle.js:1:1 puerstage-bundle.js:9:1 other.js:2:37")]
    [InlineData("{\"version\": 3, \"sour", Trace)]
    public void WhatTheMapCannotExplainIsShownAsItIs(string map, string text)
    {
        Boot(map);
        Debug.LogError(text);
        Assert.Equal(text, TakeProblem());
    }

    [Fact]
    public void TheMapIsNotUsedWhereABundleMayBeDownloaded()
    {
        Boot(Map, configure: host => host.BundleSource = new NoDownload());
        Debug.LogError(Trace);
        Assert.Equal(Trace, TakeProblem());
    }

    static StageHost Boot(string map, FakeEnv env = null, Action<StageHost> configure = null)
    {
        var folder = Directory.CreateDirectory(Path.Combine(Application.dataPath, "PuerStage"));
        File.WriteAllText(Path.Combine(folder.FullName, "puerstage-bundle.js.map"), map);
        return AddHost(() => env ?? new FakeEnv(), configure: configure);
    }

    sealed class NoDownload : IBundleSource
    {
        public string Read() => null;

        public void OnRejected(string reason) => Assert.Fail(reason);
    }
}
