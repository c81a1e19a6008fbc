using System;

namespace UnityEngine;

public partial class AsyncOperation
{
    Action<AsyncOperation> handlers;
    Watcher watcher;

    /// <summary>On an operation that is done, a handler is called as it is added.</summary>
    public event Action<AsyncOperation> completed
    {
        add
        {
            if (isDone)
            {
                value(this);
                return;
            }
            handlers += value;
            watcher ??= new GameObject(nameof(Watcher)).AddComponent<Watcher>();
            watcher.Operation = this;
        }
        remove => handlers -= value;
    }

    sealed class Watcher : MonoBehaviour
    {
        public AsyncOperation Operation;

        void Update()
        {
            if (!Operation.isDone)
                return;
            Destroy(gameObject);
            Operation.handlers?.Invoke(Operation);
        }
    }
}
