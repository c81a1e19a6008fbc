using System.IO.Compression;
using System.Text;
using System.Text.Json;
using System.Threading.Tasks;
using PuerStage.Development;
using UnityEditor;
using UnityEngine.Headless;

namespace PuerStage.Tests;

public class DevClientTests : PlayerTest
{
    const string Place = "at init (puerstage-bundle-0a1b.js:1:2)";

    readonly FakeEnv env = new();
    readonly DevProject project;
    SocketServer server = new();

    public DevClientTests() => project = new(DataPath);

    string EditorFile => Path.Combine(DataPath, "Library/PuerStage/dev/editor.json");

    string Running => env.Evaluated[^1];

    public override void Dispose()
    {
        project.Dispose();
        base.Dispose();
        server.Dispose();
    }

    [Fact]
    public void StartsOnTheServersCodeWithNoBuiltInBundle()
    {
        Boot();
        Assert.Equal("first", Running);
        Assert.Equal(ScriptDebugger.Off, ScriptDebugger.Port);
    }

    [Fact]
    public void TheEditorWaitsForAServerThatIsBusy()
    {
        Write(EditorFile, PairingJson());
        _ = Task.Delay(2200).ContinueWith(_ => Push("first"));
        AddHost(() => env, "built in");
        Assert.DoesNotContain("built in", env.Evaluated);
        Assert.Equal("first", Running);
    }

    [Fact]
    public void OpensTheDebuggerOnlyForAServerThatAsks()
    {
        Boot(debugPort: 9229).Shutdown();
        Assert.Equal(9229, ScriptDebugger.Port);
        server.Dispose();
        AddHost(() => new FakeEnv());
        Assert.Equal(ScriptDebugger.Off, ScriptDebugger.Port);
    }

    [Fact]
    public void RunsTheBuiltInBundleUntilAServerStartsAndReconnectsToTheNext()
    {
        AddHost(() => env, "built in");
        Assert.Equal("built in", Running);
        foreach (var code in new[] { "first", "second" })
        {
            server.Dispose();
            server = new();
            Write(EditorFile, PairingJson());
            var sending = Task.Run(() => Push(code));
            RunFramesUntil(() => Running == code && sending.IsCompleted);
        }
    }

    [Fact]
    public void EvaluatesOnTheMainThreadAndSkipsWhatItRunsAlready()
    {
        Boot();
        var threads = new List<int>();
        env.OnEvaluate = () => threads.Add(Environment.CurrentManagedThreadId);
        Push("first");
        Drain();
        Push("second");
        Drain();
        Assert.Equal([Environment.CurrentManagedThreadId], threads);
        Assert.Equal("second", Running);
    }

    [Fact]
    public void ImportsChangedPrefabsBeforeItReloads()
    {
        Boot();
        var prefab = Write(Path.Combine(DataPath, "Assets/商店.prefab"), "");
        string[] importedBefore = null;
        env.OnEvaluate = () => importedBefore = [.. AssetDatabase.Imported];
        Push("first", prefab, "Assets/Deleted.prefab");
        Drain();
        Assert.Equal([prefab], importedBefore);
    }

    [Fact]
    public void KeepsTheEditorRunningInTheBackgroundAndLeavesNothingChanged()
    {
        var console = Debug.unityLogger.logHandler;
        var host = Boot();
        Assert.True(Application.runInBackground);
        host.Shutdown();
        Assert.Equal((false, console), (Application.runInBackground, Debug.unityLogger.logHandler));
    }

    [Fact]
    public void GoesOnAfterCodeThatThrowsEvenAtBoot()
    {
        env.OnEvaluate = () => Assert.NotEqual("first", Running);
        var host = Boot();
        Assert.StartsWith("The new code threw", TakeProblem());
        Assert.StartsWith("The new code threw", Heard().text);
        Push("second");
        Drain();
        Assert.Equal((true, "second"), (host.IsRunning, Running));
    }

    [Fact]
    public void ShowsTheScriptsLogsAsTheServerResolvesThemAndLeavesOthersAlone()
    {
        Boot();
        Debug.Log($"from C# {Place}");
        var start = new string('x', 100_000);
        InScript(() =>
        {
            Debug.Log("plain {0}");
            Debug.LogError($"{start} {Place}");
        });
        Assert.Equal([$"from C# {Place}", "plain {0}"], Player.Logs);
        Assert.Empty(Player.Problems);
        Assert.Equal(("log", "info", "plain {0}"), Heard());
        var (type, level, text) = Heard();
        Assert.Equal(("trace", "error", Protocol.LongestLog), (type, level, text.Length));

        Send(
            new
            {
                type,
                level,
                text = text.Replace(Place, "view.ts:3:4"),
            }
        );
        RunFramesUntil(() => Player.Problems.Count > 0);
        Assert.Equal($"{start} view.ts:3:4", TakeProblem());
    }

    [Fact]
    public void LosesNoLogWhenTheServerGoes()
    {
        Boot();
        InScript(() => Debug.Log(Place));
        server.Dispose();
        RunFramesUntil(() => Player.Logs.Contains(Place));
    }

    [Fact]
    public void SaysOnceThatAPairingIsOfAnotherVersion()
    {
        Write(EditorFile, PairingJson(version: 2));
        AddHost(() => env, "built in");
        Assert.Contains("differ in version", TakeProblem());
        Assert.Equal("built in", Running);
    }

    [Fact]
    public void APhoneTakesItsTokenFromItsApkAndReloadsCodeOnly()
    {
        Application.isEditor = false;
        var apk = Path.Combine(DataPath, "base.apk");
        using (var archive = ZipFile.Open(apk, ZipArchiveMode.Create))
        using (var entry = new StreamWriter(archive.CreateEntry("assets/puerstage-pairing.json").Open()))
            entry.Write(PairingJson());
        Application.streamingAssetsPath = $"jar:file://{apk}!/assets";
        Assert.Equal($"{server.Url}/games/1?token=abc", $"{Pairing.OfPlayer().Addresses.Single()}");

        BootOnPush();
        var evaluations = env.Evaluated.Count;
        Push("first", apk);
        Drain();
        Assert.Equal(("first", evaluations), (Running, env.Evaluated.Count));
        Assert.Empty(AssetDatabase.Imported);
        Assert.False(Application.runInBackground);
    }

    [Fact]
    public void APlayerThatWasNotPairedRunsItsOwnBundle()
    {
        Application.isEditor = false;
        Write(EditorFile, PairingJson());
        AddHost(() => env, "built in");
        Assert.Equal(["built in"], env.Evaluated);
    }

    StageHost Boot(int debugPort = -1)
    {
        Write(EditorFile, PairingJson(debugPort));
        return BootOnPush();
    }

    StageHost BootOnPush()
    {
        var sending = Task.Run(() => Push("first"));
        var host = AddHost(() => env, bundle: null);
        RunFramesUntil(() => sending.IsCompleted);
        return host;
    }

    string PairingJson(int debugPort = -1, int version = 1) =>
        $$"""{"version":{{version}},"token":"abc","hosts":["127.0.0.1"],"port":{{new Uri(server.Url).Port}},"debugPort":{{debugPort}}}""";

    static string Write(string path, string text)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path));
        File.WriteAllText(path, text);
        return path;
    }

    void Send(object message) => server.Send(Encoding.UTF8.GetBytes(JsonSerializer.Serialize(message)));

    void Push(string code, params string[] assets) =>
        Send(
            new
            {
                type = "bundle",
                name = code,
                code,
                assets,
            }
        );

    /// <summary>Runs frames until all that was sent has been dealt with: a problem comes last, and is shown.</summary>
    void Drain()
    {
        Send(new { type = "problem", text = "view.ts:1:1: no" });
        RunFramesUntil(() => Player.Problems.Count > 0);
        Assert.Equal("The script does not build. view.ts:1:1: no", TakeProblem());
    }

    (string type, string level, string text) Heard()
    {
        var message = JsonSerializer.Deserialize<Dictionary<string, string>>(server.Receive());
        return (message["type"], message["level"], message["text"]);
    }

    void InScript(Action action)
    {
        env.OnSignal = _ => action();
        StageHost.Current.HandleBack();
        env.OnSignal = _ => { };
    }
}
