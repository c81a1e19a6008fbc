using System;
using UnityEngine;

namespace PuerStage
{
    /// <summary>One run of a game: a script env, and everything that may call into it.</summary>
    sealed class Session
    {
        readonly Bridge bridge;

        public Session(IScriptEnv env, IAssetLoader loader, UiBridge ui)
        {
            Channel = new Channel(env);
            bridge = new Bridge(Channel, loader, ui);
            Bridge.Current = bridge;
        }

        /// <summary>A session has evaluated its first bundle.</summary>
        public static event Action<Session> Started;

        /// <summary>On the main thread, outside any call into the script.</summary>
        public event Action BeforeFrame;

        /// <summary>The game has shut down, and nothing reaches the script any more.</summary>
        public event Action Ended;

        public Channel Channel { get; }

        public (StartState State, string Reason) StartReport => bridge.Start;

        public void Start(string bundle, string name)
        {
            Run(bundle, name);
            if (Channel.IsOpen)
                Isolated.Run(() => Started?.Invoke(this));
        }

        /// <summary>Evaluates a bundle in this session's env, and throws what it throws.</summary>
        public void Run(string bundle, string name) => Channel.Evaluate(bundle, name);

        public void Frame(float elapsed, float realElapsed)
        {
            Isolated.Run(BeforeFrame);
            Channel.Tick();
            bridge.Poll();
            Channel.Send(Signal.Frame, elapsed, realElapsed);
            bridge.Messages.Flush();
        }

        /// <summary>Ends the game: now, or if the script itself is asking, once its call returns.</summary>
        public void Close(Action then) =>
            Channel.Close(() =>
            {
                bridge.Messages.Flush();
                Bridge.Current = null;
                Isolated.Run(Ended);
                then();
            });
    }
}
