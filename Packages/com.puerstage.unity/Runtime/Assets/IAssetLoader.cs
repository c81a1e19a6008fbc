using System;

namespace PuerStage
{
    /// <summary>An asset system: where the game's prefabs and sprites come from.</summary>
    public interface IAssetLoader
    {
        /// <summary>Starts a load. The result is disposed exactly once, done or not.</summary>
        IAssetLoad Load(string key, Type type);
    }

    /// <summary>One load. It is polled on the main thread; disposing it releases the asset, also a late one.</summary>
    public interface IAssetLoad : IDisposable
    {
        bool IsDone { get; }

        /// <summary>From 0 to 1.</summary>
        float Progress { get; }

        /// <summary>Read once it is done. Null means that it failed.</summary>
        UnityEngine.Object Asset { get; }

        /// <summary>Read once it has failed: why, and what to do.</summary>
        string Error { get; }
    }
}
