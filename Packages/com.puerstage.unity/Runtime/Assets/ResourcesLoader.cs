using System;
using UnityEngine;

namespace PuerStage
{
    /// <summary>A key is a path under any Resources folder, without its extension.</summary>
    public sealed class ResourcesLoader : IAssetLoader
    {
        public IAssetLoad Load(string key, Type type) =>
            new ResourcesLoad(Resources.LoadAsync(key, type), type);

        sealed class ResourcesLoad : IAssetLoad
        {
            readonly ResourceRequest request;
            readonly Type type;

            public ResourcesLoad(ResourceRequest request, Type type)
            {
                this.request = request;
                this.type = type;
            }

            public bool IsDone => request.isDone;

            public float Progress => request.progress;

            public UnityEngine.Object Asset => request.asset;

            public string Error => $"No Resources folder holds a {type.Name} at that path.";

            // Resources counts no references: Unity frees an asset once nothing refers to it.
            public void Dispose() { }
        }
    }
}
