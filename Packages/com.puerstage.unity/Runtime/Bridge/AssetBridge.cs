using System;
using System.Collections.Generic;
using UnityEngine.Scripting;

namespace PuerStage
{
    /// <summary>Loads for the script. Each load has an id of its own, and is released exactly once.</summary>
    [Preserve]
    public sealed class AssetBridge
    {
        const int Loading = 0;
        const int Done = 1;
        const int Failed = 2;

        readonly Channel channel;
        readonly IAssetLoader loader;
        readonly Dictionary<int, IAssetLoad> loads = new Dictionary<int, IAssetLoad>();
        readonly Dictionary<int, float> progressOfPending = new Dictionary<int, float>();
        readonly List<int> polled = new List<int>();

        internal AssetBridge(Channel channel, IAssetLoader loader)
        {
            this.channel = channel;
            this.loader = loader;
        }

        /// <summary>Progress and the outcome are signalled on later frames, never inside this call.</summary>
        [Preserve]
        public int Load(string key, Type type) =>
            channel.Open(id =>
            {
                var load = loader.Load(key, type);
                loads.Add(id, load);
                progressOfPending.Add(id, 0);
                return () =>
                {
                    loads.Remove(id);
                    progressOfPending.Remove(id);
                    load.Dispose();
                };
            });

        /// <summary>The asset of a load that is done.</summary>
        [Preserve]
        public UnityEngine.Object Get(int id) => loads[id].Asset;

        internal void Poll()
        {
            // The script starts and releases loads as it hears of others.
            polled.Clear();
            polled.AddRange(progressOfPending.Keys);
            polled.Sort();
            foreach (var id in polled)
            {
                if (!progressOfPending.TryGetValue(id, out var told))
                    continue;
                try
                {
                    Report(id, loads[id], told);
                }
                catch (Exception exception)
                {
                    Finish(id, Failed, $"The asset loader threw: {exception.Message}");
                }
            }
        }

        void Report(int id, IAssetLoad load, float told)
        {
            if (load.IsDone && load.Asset != null)
                Finish(id, Done, null);
            else if (load.IsDone)
                Finish(id, Failed, load.Error);
            else if (load.Progress > told)
                channel.Send(id, progressOfPending[id] = load.Progress, Loading);
        }

        void Finish(int id, int state, string reason)
        {
            progressOfPending.Remove(id);
            channel.Send(id, 1, state, reason);
        }
    }
}
