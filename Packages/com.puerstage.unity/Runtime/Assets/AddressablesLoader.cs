#if PUERSTAGE_ADDRESSABLES
using System;
using UnityEngine;
using UnityEngine.AddressableAssets;
using UnityEngine.ResourceManagement.AsyncOperations;

namespace PuerStage
{
    /// <summary>A key is an address.</summary>
    public sealed class AddressablesLoader : IAssetLoader
    {
        public IAssetLoad Load(string key, Type type) => new AddressablesLoad(Start(key, type));

        // A picture's address holds a texture and a sprite, and only the type argument picks the sprite.
        static AsyncOperationHandle Start(string key, Type type) =>
            type == typeof(Sprite)
                ? (AsyncOperationHandle)Addressables.LoadAssetAsync<Sprite>(key)
                : Addressables.LoadAssetAsync<UnityEngine.Object>(key);

        sealed class AddressablesLoad : IAssetLoad
        {
            readonly AsyncOperationHandle handle;

            public AddressablesLoad(AsyncOperationHandle handle) => this.handle = handle;

            public bool IsDone => handle.IsDone;

            public float Progress => handle.PercentComplete;

            public UnityEngine.Object Asset => handle.Result as UnityEngine.Object;

            public string Error => handle.OperationException?.Message;

            // A load that failed, or is still running, holds a reference too.
            public void Dispose() => Addressables.Release(handle);
        }
    }
}
#endif
