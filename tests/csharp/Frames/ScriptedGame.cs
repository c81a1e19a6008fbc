using UnityEngine.Headless;

namespace PuerStage.Tests;

/// <summary>A bundle on real PuerTS.</summary>
sealed class ScriptedGame
{
    const int CellsInBag = 12;

    readonly Meter meter;
    IScriptEnv env;

    public ScriptedGame(Meter meter, string bundle, bool countsCalls)
    {
        this.meter = meter;
        Player.Assets["puerstage-bundle"] = new TextAsset(File.ReadAllText(bundle));
        var costs = new List<Cost>
        {
            meter.Frame(() =>
                new GameObject("Host").AddComponent<StageHost>().CreateEnv = () => Create(countsCalls)
            ),
        };
        while (!Player.Objects.Exists(node => node.name is "Login" or "Home") && costs.Count < 100)
            costs.Add(meter.Frame());
        meter.Figures["boot"] = Meter.Sum(costs);
        Player.RunFrames(60);
    }

    public void PlaySample(string port)
    {
        Find<InputField>("PortField").text = port;
        Find<Button>("StartButton").onClick.Invoke();
        for (var wait = 0; GameObject.Find("EquipmentButton") is null && wait < 3000; wait++)
            Pass(1);
        // The player looks at the main screen for two seconds.
        meter.Figures["wait"] = Meter.Worst(meter.Frames(count: 120));
        var finger = new GameObject("Finger").AddComponent<Finger>();
        List<Cost> Open()
        {
            finger.Tap(Find<Button>("EquipmentButton"));
            var costs = meter.Frames();
            CheckCells();
            return costs;
        }
        meter.Figures["open first"] = Meter.Worst(Open());
        meter.Repeated(["open again", "open again, whole"], () =>
        {
            Find<Button>("BackButton").onClick.Invoke();
            Pass(120);
            var costs = Open();
            return [Meter.Worst(costs), Meter.Sum(costs)];
        });
        Pass(10);
        meter.Scrolling(Find<ScrollRect>("Items").content);
    }

    /// <summary>Those of tests/bench/frames/workloads.ts.</summary>
    public void PlayWorkloads()
    {
        meter.Steady("workload idle");
        Start("bars()");
        meter.Steady("bars", Monsters.Walk);
        foreach (var transition in new[] { "slide", "pop" })
        {
            Start($"transition('{transition}')");
            meter.Steady(transition);
            Player.RunFrames(120);
        }
        // V8 and .NET go on optimising for a while, so only the last round's figures stand.
        foreach (var rows in new[] { 1_000, 100_000, 1_000, 100_000, 1_000, 100_000, 1_000 })
        {
            Start($"rows({rows})");
            var content = Find<ScrollRect>("Items").content;
            var middle = content.rect.height / 2;
            meter.Steady($"scroll {rows}", frame =>
                content.anchoredPosition = new(0, middle + Meter.Sweep(frame))
            );
            Start("jump()");
            meter.Steady($"scrollTo {rows}");
        }
        Cost ReturnTo(string bag)
        {
            Start($"leave('{bag}')");
            Run("back()");
            return meter.Whole();
        }
        meter.Repeated(["kept", "rebuilt"], () => [ReturnTo("kept"), ReturnTo("rebuilt")]);
    }

    /// <summary>A bag with fewer cells would be quicker to open.</summary>
    static void CheckCells()
    {
        var content = Find<ScrollRect>("Items").content;
        var cells = Enumerable
            .Range(0, content.childCount)
            .Count(i => content.GetChild(i).gameObject.activeSelf);
        if (cells != CellsInBag)
            throw new InvalidOperationException($"The bag shows {cells} cells, not {CellsInBag}.");
    }

    IScriptEnv Create(bool countsCalls)
    {
        env = PuertsEnv.Create();
        if (countsCalls)
            meter.CountCalls = CallMeter.Install(env);
        return env;
    }

    void Run(string call) => env.Evaluate($"subject.{call}", "benchmark");

    void Start(string call)
    {
        Run(call);
        Player.RunFrames(120);
    }

    /// <summary>Some real time passes too, for the server to answer in.</summary>
    static void Pass(int frames)
    {
        for (var frame = 0; frame < frames; frame++)
        {
            System.Threading.Thread.Sleep(1);
            Player.RunFrames(1);
        }
    }

    static T Find<T>(string name) => GameObject.Find(name).GetComponent<T>();
}
