namespace PuerStage
{
    /// <summary>The ids that both sides know beforehand. <c>signals.ts</c> says what each one carries.</summary>
    static class Signal
    {
        public const int Frame = 1;
        public const int Back = 2;
        public const int Pause = 3;
        public const int LowMemory = 4;
        public const int DeepLink = 5;
        public const int SafeAreaChanged = 6;
        public const int Shutdown = 7;
        public const int Message = 8;

        /// <summary>The first id that is handed out at run time.</summary>
        public const int FirstFree = 100;
    }
}
