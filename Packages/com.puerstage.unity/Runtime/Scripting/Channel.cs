using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace PuerStage
{
    /// <summary>Every call into the script goes through here, so that none can reach an env that has ended.</summary>
    sealed class Channel
    {
        readonly Dictionary<int, Action> releases = new Dictionary<int, Action>();
        IScriptEnv env;
        int nextId = Signal.FirstFree;
        int depth;
        Action afterClosing;

        public Channel(IScriptEnv env) => this.env = env;

        public bool IsOpen => afterClosing == null;

        public bool IsInScript => depth > 0;

        /// <summary>How many ids are handed out and not yet released.</summary>
        public int OpenIds => releases.Count;

        /// <summary>Hands out an id. <paramref name="acquire"/> starts what it stands for, and returns how to stop that.</summary>
        public int Open(Func<int, Action> acquire)
        {
            var id = nextId++;
            releases.Add(id, acquire(id));
            return id;
        }

        public void Release(int id)
        {
            if (releases.Remove(id, out var release))
                release();
        }

        /// <summary>Returns the script's answer. A signal for a released id, or for an ended env, is dropped.</summary>
        public bool Send(int id, double x = 0, double y = 0, string text = null)
        {
            if (env == null || (id >= Signal.FirstFree && !releases.ContainsKey(id)))
                return false;
            depth++;
            try
            {
                return env.Callback(id, x, y, text);
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
                return false;
            }
            finally
            {
                Leave();
            }
        }

        /// <summary>Throws what the script throws.</summary>
        public void Evaluate(string code, string name)
        {
            if (env == null)
                throw new ObjectDisposedException(nameof(Channel));
            depth++;
            try
            {
                env.Evaluate(code, name);
            }
            finally
            {
                Leave();
            }
        }

        /// <summary>Runs PuerTS's own timers and housekeeping.</summary>
        public void Tick()
        {
            depth++;
            try
            {
                env?.Tick();
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
            }
            finally
            {
                Leave();
            }
        }

        /// <summary>Ends the game and the env: now, or if the script itself is asking, once its call returns.</summary>
        public void Close(Action then)
        {
            if (env == null || afterClosing != null)
                return;
            afterClosing = then;
            if (depth == 0)
                CloseNow();
        }

        void Leave()
        {
            if (--depth == 0 && afterClosing != null && env != null)
                CloseNow();
        }

        void CloseNow()
        {
            depth++;
            Send(Signal.Shutdown);
            var ending = env;
            env = null;
            depth--;
            foreach (var id in releases.Keys.OrderByDescending(id => id).ToList())
                Isolated.Run(() => Release(id));
            afterClosing();
            ending.Dispose();
        }
    }
}
