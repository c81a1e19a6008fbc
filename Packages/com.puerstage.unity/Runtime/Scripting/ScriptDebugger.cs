namespace PuerStage
{
    /// <summary>V8's debugger listens on every interface and asks for no password, so only the editor may open it.</summary>
    static class ScriptDebugger
    {
        public const int Off = -1;

#if UNITY_EDITOR
        /// <summary>For the next env.</summary>
        public static int Port { get; set; } = Off;
#else
        public const int Port = Off;
#endif
    }
}
