using System;
using UnityEngine;

namespace Studio
{
    /// <summary>Stands for a studio's own asset system, which counts its handles.</summary>
    public static class Catalog
    {
        public static int OpenHandles { get; private set; }

        public static Handle Request(string address, Type type)
        {
            OpenHandles++;
            return new Handle(Resources.LoadAsync(address, type));
        }

        public sealed class Handle
        {
            readonly ResourceRequest request;

            internal Handle(ResourceRequest request) => this.request = request;

            public bool Finished => request.isDone;

            public int Percent => (int)(request.progress * 100);

            public UnityEngine.Object Result => request.asset;

            public string Failure => "The catalog has no such address.";

            public void Release() => OpenHandles--;
        }
    }
}
