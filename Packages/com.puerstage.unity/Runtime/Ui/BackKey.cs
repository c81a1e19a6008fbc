namespace PuerStage
{
    /// <summary>Android's back arrives as Escape. With both input systems on, only one is asked.</summary>
    static class BackKey
    {
#if ENABLE_LEGACY_INPUT_MANAGER
        public static bool WasPressed => UnityEngine.Input.GetKeyDown(UnityEngine.KeyCode.Escape);
#elif ENABLE_INPUT_SYSTEM && PUERSTAGE_INPUT_SYSTEM
        public static bool WasPressed =>
            UnityEngine.InputSystem.Keyboard.current?.escapeKey.wasPressedThisFrame ?? false;
#else
        public static bool WasPressed => false;
#endif
    }
}
