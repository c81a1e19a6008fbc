using System;
using UnityEngine.ResourceManagement.AsyncOperations;

namespace UnityEngine.AddressableAssets
{
    /// <summary>Serves the same assets as Resources, and counts references.</summary>
    public static class Addressables
    {
        internal static int References { get; private set; }

        public static AsyncOperationHandle<TObject> LoadAssetAsync<TObject>(object key)
        {
            References++;
            return new(new AsyncOperationHandle(Resources.LoadAsync((string)key, typeof(TObject)), key));
        }

        public static void Release(AsyncOperationHandle handle)
        {
            if (!handle.IsValid())
                throw new InvalidOperationException("This handle has been released.");
            handle.Invalidate();
            References--;
        }
    }
}

namespace UnityEngine.ResourceManagement.AsyncOperations
{
    public struct AsyncOperationHandle<TObject>
    {
        readonly AsyncOperationHandle handle;

        internal AsyncOperationHandle(AsyncOperationHandle handle) => this.handle = handle;

        public static implicit operator AsyncOperationHandle(AsyncOperationHandle<TObject> obj) => obj.handle;
    }

    public struct AsyncOperationHandle
    {
        readonly System.Runtime.CompilerServices.StrongBox<ResourceRequest> request;
        readonly object key;

        internal AsyncOperationHandle(ResourceRequest request, object key) =>
            (this.request, this.key) = (new(request), key);

        public bool IsDone => request.Value.isDone;

        public float PercentComplete => request.Value.progress;

        public object Result => IsDone ? request.Value.asset : null;

        public Exception OperationException =>
            IsDone && Result is null ? new Exception($"No location has the key {key}.") : null;

        public bool IsValid() => request?.Value != null;

        internal void Invalidate() => request.Value = null;
    }
}
