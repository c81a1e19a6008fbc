namespace PuerStage.Tests;

/// <summary>Taps when uGUI's EventSystem does: inside a frame, ahead of the game's scripts.</summary>
[DefaultExecutionOrder(-1000)]
sealed class Finger : MonoBehaviour
{
    Action tap;

    /// <summary>The tap comes on the next frame.</summary>
    public void Tap(Button button) => tap = button.onClick.Invoke;

    void Update()
    {
        var due = tap;
        tap = null;
        due?.Invoke();
    }
}
