namespace PuerStage
{
    /// <summary>How a game's start has gone. <c>signals.ts</c> has the same list, and says what each one means.</summary>
    enum StartState
    {
        None,
        Starting,
        Up,
        Failed,
        Broken,
    }
}
