namespace UnityEngine;

public enum KeyCode
{
    Escape = 27,
}

public partial class Input
{
    internal static KeyCode? Pressed { get; set; }

    public static bool GetKeyDown(KeyCode key) => key == Pressed;
}
