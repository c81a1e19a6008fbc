using System;
using UnityEngine.Events;
using UnityEngine.Headless;

namespace UnityEngine.SceneManagement;

public enum LoadSceneMode
{
    Single,
    Additive,
}

public struct Scene
{
    internal OpenScene Open;

    public string name => Open?.Name;

    public bool isLoaded => Open?.IsLoaded == true;

    /// <summary>True from the start of its load to the end of its unload.</summary>
    public bool IsValid() => Player.OpenScenes.Contains(Open);
}

/// <summary>Loads additively only. As in Unity, a scene that is loaded twice is there twice.</summary>
public partial class SceneManager
{
    public static event UnityAction<Scene, LoadSceneMode> sceneLoaded;

    public static Scene GetSceneByName(string name) =>
        new() { Open = Player.OpenScenes.Find(scene => scene.Name == name) };

    public static AsyncOperation LoadSceneAsync(string sceneName, LoadSceneMode mode)
    {
        if (mode != LoadSceneMode.Additive)
            throw new NotSupportedException("The stand-in loads scenes additively only.");
        if (!Player.BuiltScenes.TryGetValue(sceneName, out var build))
        {
            Debug.LogError($"The scene '{sceneName}' is not in the build.");
            return null;
        }
        var scene = new OpenScene(sceneName);
        Player.OpenScenes.Add(scene);
        return Player.Begin(() =>
        {
            scene.Root = build();
            sceneLoaded?.Invoke(new() { Open = scene }, mode);
        });
    }

    public static AsyncOperation UnloadSceneAsync(string sceneName)
    {
        var scene = GetSceneByName(sceneName).Open;
        if (scene is not { IsLoaded: true })
            throw new ArgumentException($"The scene '{sceneName}' is not loaded.");
        return Player.Begin(
            () =>
            {
                Player.OpenScenes.Remove(scene);
                Player.DestroyNow(scene.Root);
                scene.Root = null;
            },
            Player.FramesToUnload
        );
    }
}

sealed class OpenScene(string name)
{
    public string Name => name;

    public GameObject Root { get; set; }

    public bool IsLoaded => Root is not null;
}
