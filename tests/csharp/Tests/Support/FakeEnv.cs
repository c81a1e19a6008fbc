namespace PuerStage.Tests;

record Received(int Id, double X = 0, double Y = 0, string Text = null);

/// <summary>Records what reaches the script, and fails on any call after its end.</summary>
sealed class FakeEnv : IScriptEnv
{
    public List<string> Evaluated { get; } = [];

    public List<Received> Signals { get; } = [];

    public Action<Received> OnSignal { get; set; } = _ => { };

    public Action OnEvaluate { get; set; } = () => { };

    public int Disposals { get; private set; }

    public ScriptCallback Callback =>
        (id, x, y, text) =>
        {
            Assert.Equal(0, Disposals);
            Signals.Add(new(id, x, y, text));
            OnSignal(Signals[^1]);
            Assert.Equal(0, Disposals);
            return true;
        };

    public List<Received> SignalsBesidesFrames() => Signals.FindAll(signal => signal.Id != Signal.Frame);

    public void Evaluate(string code, string name)
    {
        Evaluated.Add(code);
        OnEvaluate();
    }

    public void Tick() => Assert.Equal(0, Disposals);

    public void Dispose() => Disposals++;
}
