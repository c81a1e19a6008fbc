using System;
using UnityEngine.Headless;

namespace UnityEngine;

public sealed partial class Resources
{
    public static Object Load(string path) => Load(path, typeof(Object));

    public static Object Load(string path, Type systemTypeInstance) =>
        Player.Assets.TryGetValue(path, out var asset) && systemTypeInstance.IsInstanceOfType(asset)
            ? asset
            : null;

    public static ResourceRequest LoadAsync(string path) => LoadAsync(path, typeof(Object));

    public static AsyncOperation UnloadUnusedAssets() => new();

    public static ResourceRequest LoadAsync(string path, Type type) => new(() => Load(path, type));

    public static void UnloadAsset(Object assetToUnload)
    {
        if (assetToUnload is GameObject or Component)
            Debug.LogError("UnloadAsset cannot be used on a GameObject or a component.");
    }
}

/// <summary>Done two frames after it began, unless it is a slow one.</summary>
public partial class AsyncOperation
{
    readonly int firstFrame = Player.Frame;

    internal int Frames = 2;

    public bool isDone => progress >= 1;

    public float progress => Math.Min((Player.Frame - firstFrame) / (float)Frames, 1);
}

public partial class ResourceRequest : AsyncOperation
{
    readonly Func<Object> load;

    internal ResourceRequest(Func<Object> load) => this.load = load;

    public Object asset => load();
}
