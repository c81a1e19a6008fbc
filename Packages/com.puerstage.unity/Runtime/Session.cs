using System;
using UnityEngine;

namespace PuerStage
{
    /// <summary>One run of a game: a script env, and everything that may call into it.</summary>
    sealed class Session : IDisposable
    {
        readonly Channel channel;
        readonly Bridge bridge;

        public Session(IScriptEnv env, IAssetLoader loader, RectTransform root)
        {
            channel = new Channel(env);
            bridge = new Bridge(channel, loader, root);
            Bridge.Current = bridge;
        }

        public void Run(string bundle, string name) => channel.Evaluate(bundle, name);

        public void Frame(float elapsed, float realElapsed)
        {
            channel.Tick();
            bridge.Poll();
            channel.Send(Signal.Frame, elapsed, realElapsed);
        }

        /// <summary>Returns whether the game had a use for the key.</summary>
        public bool PressBack() => channel.Send(Signal.Back);

        public void Pause(bool paused) => channel.Send(Signal.Pause, paused ? 1 : 0);

        public void Dispose() =>
            channel.Close(() =>
            {
                if (Bridge.Current == bridge)
                    Bridge.Current = null;
            });
    }
}
