using System;
using PuerStage;

namespace Studio
{
    public sealed class CatalogLoader : IAssetLoader
    {
        public IAssetLoad Load(string key, Type type) => new CatalogLoad(Catalog.Request(key, type));

        sealed class CatalogLoad : IAssetLoad
        {
            readonly Catalog.Handle handle;

            public CatalogLoad(Catalog.Handle handle) => this.handle = handle;

            public bool IsDone => handle.Finished;

            public float Progress => handle.Percent / 100f;

            public UnityEngine.Object Asset => handle.Result;

            public string Error => handle.Failure;

            public void Dispose() => handle.Release();
        }
    }
}
