using UnityEngine.Headless;

namespace PuerStage.Tests;

/// <summary>What one whole frame cost: the script, the package and the stand-in's share.</summary>
record struct Cost(double Micros, double Bytes, double Calls);

/// <summary>Runs frames, and keeps their costs by name.</summary>
sealed class Meter
{
    /// <summary>Long enough for any load and transition.</summary>
    const int FramesToOpen = 40;
    const int FramesToLoad = 5;
    const int SteadyFrames = 560;
    const int Repeats = 15;

    /// <summary>So short that no heartbeat falls due among the steady frames.</summary>
    const float Instant = 1e-5f;

    public Dictionary<string, Cost> Figures { get; } = [];

    public Func<int> CountCalls { get; set; } = () => 0;

    public Cost Frame(Action before = null, float seconds = 1 / 60f)
    {
        var calls = CountCalls();
        var bytes = GC.GetAllocatedBytesForCurrentThread();
        var start = ThreadClock.Micros;
        before?.Invoke();
        Player.RunFrames(1, seconds);
        var micros = ThreadClock.Micros - start;
        return new(micros, GC.GetAllocatedBytesForCurrentThread() - bytes, CountCalls() - calls);
    }

    /// <summary>The mean frame, with <paramref name="before"/> ahead of each, after as many again to warm up.</summary>
    public void Steady(string name, Action<int> before = null)
    {
        var costs = new List<Cost>(2 * SteadyFrames);
        for (var frame = 0; frame < 2 * SteadyFrames; frame++)
        {
            before?.Invoke(frame);
            costs.Add(Frame(seconds: Instant));
        }
        costs.RemoveRange(0, SteadyFrames);
        // The median of ten stretches, so that one pause of the process does not count.
        var micros = costs.Chunk(SteadyFrames / 10).Select(part => part.Average(cost => cost.Micros)).Order();
        Figures[name] = new(
            micros.ElementAt(5),
            costs.Average(cost => cost.Bytes),
            costs.Average(cost => cost.Calls)
        );
    }

    /// <summary>Each frame from <paramref name="begin"/> until all is still.</summary>
    public List<Cost> Frames(Action begin = null, int count = FramesToOpen) =>
        [.. Enumerable.Range(0, count).Select(frame => Frame(frame == 0 ? begin : null))];

    public static Cost Worst(List<Cost> costs) => costs.MaxBy(cost => cost.Micros);

    /// <summary>All the frames of a change of screens that has no transition.</summary>
    public Cost Whole() => Sum(Frames(count: FramesToLoad));

    public static Cost Sum(List<Cost> costs) =>
        new(costs.Sum(cost => cost.Micros), costs.Sum(cost => cost.Bytes), costs.Sum(cost => cost.Calls));

    /// <summary>The median for each name. A round gives a cost for each, so that a slow spell slows them alike.</summary>
    public void Repeated(string[] names, Func<Cost[]> playRound)
    {
        var rounds = Enumerable.Range(0, Repeats).Select(_ => playRound()).ToList();
        foreach (var (index, name) in names.Index())
            Figures[name] = rounds
                .Select(round => round[index])
                .OrderBy(cost => cost.Micros)
                .ElementAt(Repeats / 2);
    }

    /// <summary>A list at rest, moving within its rows, and scrolling down and up again.</summary>
    public void Scrolling(RectTransform content)
    {
        Steady("idle");
        Steady("nudge", frame => content.anchoredPosition = new(0, 10 + frame % 2));
        Steady("scroll", frame => content.anchoredPosition = new(0, Sweep(frame)));
    }

    public static float Sweep(int frame) =>
        40 * (SteadyFrames / 2 - Math.Abs(frame % SteadyFrames - SteadyFrames / 2));
}
