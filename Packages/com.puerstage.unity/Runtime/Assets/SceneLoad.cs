using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace PuerStage
{
    /// <summary>One hold on an additive Unity scene, which is unloaded when its last hold is disposed.</summary>
    sealed class SceneLoad : IAssetLoad
    {
        // Static, since a load or an unload may outlast the game that began it.
        static readonly Dictionary<string, Shared> scenes = new Dictionary<string, Shared>();

        readonly string name;
        readonly Shared shared;
        bool hasAskedUnity;

        public SceneLoad(string name)
        {
            this.name = name;
            if (!scenes.TryGetValue(name, out shared))
                scenes.Add(name, shared = new Shared());
            shared.Holds++;
        }

        /// <summary>Asking also starts the load, as soon as no earlier copy of the scene is in its way.</summary>
        public bool IsDone
        {
            get
            {
                if (IsUnderWay(shared.Loading) || IsUnderWay(shared.Unloading))
                    return false;
                // It may be there or on its way already: open in the editor, or asked for by the game's C#.
                var scene = SceneManager.GetSceneByName(name);
                if (scene.IsValid())
                    return scene.isLoaded;
                if (!hasAskedUnity)
                    shared.Loading = SceneManager.LoadSceneAsync(name, LoadSceneMode.Additive);
                hasAskedUnity = true;
                return !IsUnderWay(shared.Loading);
            }
        }

        public float Progress => IsUnderWay(shared.Loading) ? shared.Loading.progress : 0;

        /// <summary>A scene is no object: <see cref="Error"/> says whether it has loaded.</summary>
        public Object Asset => null;

        public string Error =>
            SceneManager.GetSceneByName(name).isLoaded ? null : "Is it in the build's scene list?";

        public void Dispose()
        {
            shared.Holds--;
            // Unity cannot cancel a load.
            if (IsUnderWay(shared.Loading))
                shared.Loading.completed += _ => UnloadIfUnheld();
            else
                UnloadIfUnheld();
        }

        // With domain reload off, statics survive from one play session to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        internal static void ResetStatics() => scenes.Clear();

        static bool IsUnderWay(AsyncOperation operation) => operation is { isDone: false };

        void UnloadIfUnheld()
        {
            if (
                shared.Holds == 0
                && !IsUnderWay(shared.Unloading)
                && SceneManager.GetSceneByName(name).isLoaded
            )
                shared.Unloading = SceneManager.UnloadSceneAsync(name);
        }

        sealed class Shared
        {
            public int Holds;
            public AsyncOperation Loading;
            public AsyncOperation Unloading;
        }
    }
}
