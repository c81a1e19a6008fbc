using System.Threading.Tasks;
using UnityEngine.Headless;
using Xunit.Abstractions;

namespace PuerStage.Tests;

/// <summary>Each test runs its traffic to warm up, again to measure, and again with a leak that the measures must show.</summary>
public class MemoryTests(ITestOutputHelper output) : PuertsTest
{
    const int Messages = 10_000;
    const int MessageBytes = 4_000;
    const int Tasks = 1_000;
    const int ResultBytes = 40_000;

    /// <summary>What is left of some traffic: in the script's heap, in C#'s, and in the whole process.</summary>
    record Growth(int Survivors, int GameEntries, int Handles, long ManagedBytes, long ProcessBytes);

    /// <summary>Called by the script. Of four Tasks, one faults, one is cancelled and two have a result.</summary>
    public static async Task<byte[]> Fetch(int index)
    {
        await Task.Delay(1).ConfigureAwait(false);
        return (index % 4) switch
        {
            1 => throw new TimeoutException(),
            2 => throw new OperationCanceledException(),
            _ => new byte[ResultBytes],
        };
    }

    [Fact]
    public void TenThousandMessagesLeaveNothing()
    {
        var (flat, leaky) = Measure(Messages, count =>
        {
            for (var i = 0; i < count; i++)
                StageMessages.Send(
                    "Parcel",
                    $$"""{"text":"{{Guid.NewGuid().ToString().PadRight(MessageBytes)}}"}"""
                );
        });
        AssertFlat(flat);
        Assert.Equal(Messages, leaky.Survivors);
        Assert.True(leaky.GameEntries >= Messages, $"{leaky}");
        Assert.True(flat.ProcessBytes < Messages * MessageBytes / 4, $"{flat}");
        Assert.True(leaky.ProcessBytes > Messages * MessageBytes / 4, $"{leaky}");
    }

    [Fact]
    public void AThousandTasksLeaveNothing()
    {
        var (flat, leaky) = Measure(Tasks, count => Env.Eval($"subject.awaitTasks({count})"));
        AssertFlat(flat);
        Assert.Equal(Tasks, leaky.Survivors);
        Assert.True(leaky.ManagedBytes > Tasks / 5 * ResultBytes, $"{leaky}");
    }

    static void AssertFlat(Growth growth)
    {
        Assert.Equal((0, 0, 0), (growth.Survivors, growth.GameEntries, growth.Handles));
        Assert.True(growth.ManagedBytes < 100_000, $"{growth}");
    }

    (Growth Flat, Growth Leaky) Measure(int total, Action<int> start)
    {
        Boot(ReadProjectFile("artifacts/puerts/traffic-game.js"));
        Run(total, start);
        var flat = Run(total, start);
        Env.Eval("subject.state.leaks = true");
        var leaky = Run(total, start);
        output.WriteLine($"Flat: {flat}\nLeaky: {leaky}");
        return (flat, leaky);
    }

    Growth Run(int total, Action<int> start)
    {
        const int Batch = 250;
        var before = TakeStock();
        Env.Eval("subject.state.arrivals = 0");
        for (var started = Batch; started <= total; started += Batch)
        {
            start(Batch);
            RunFramesUntil(() => Env.Eval<int>("subject.state.arrivals") == started);
        }
        var after = TakeStock();
        return new(
            after.Survivors,
            after.GameEntries - before.GameEntries,
            after.Handles - before.Handles,
            after.ManagedBytes - before.ManagedBytes,
            after.ProcessBytes - before.ProcessBytes
        );
    }

    Growth TakeStock()
    {
        // Each heap's collection frees what the other's handles held.
        for (var round = 0; round < 3; round++)
        {
            Env.Backend.LowMemoryNotification();
            GC.Collect(GC.MaxGeneration, GCCollectionMode.Aggressive, blocking: true, compacting: true);
            GC.WaitForPendingFinalizers();
            Player.RunFrames(1);
        }
        return new(
            Env.Eval<int>("subject.countSurvivors()"),
            Env.Eval<int>("subject.countGameEntries()"),
            Bridge.Current.OpenIds + CountHeldByCSharp(),
            GC.GetTotalMemory(forceFullCollection: true),
            Environment.WorkingSet
        );
    }
}
