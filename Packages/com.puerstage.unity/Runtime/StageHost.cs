using System;
using UnityEngine;

namespace PuerStage
{
    /// <summary>Runs a PuerStage game. Add one to the first scene; it outlives scene loads.</summary>
    [AddComponentMenu("PuerStage/Stage Host")]
    [DisallowMultipleComponent]
    public sealed class StageHost : MonoBehaviour
    {
        const string BundleKey = "puerstage-bundle";

        static StageHost running;

        [SerializeField]
        [Tooltip("The screen size that the prefabs were laid out for.")]
        Vector2 referenceResolution = new Vector2(1080, 1920);

        [SerializeField]
        [Tooltip("Where prefabs and sprites are loaded from.")]
        AssetSource assetSource = AssetSource.Resources;

        Session session;
        GameObject canvas;

        public bool IsRunning => session != null;

        internal Func<IScriptEnv> CreateEnv { get; set; } = PuertsEnv.Create;

        // With domain reload off, statics survive from one play session to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ResetStatics()
        {
            if (!ReferenceEquals(running, null))
                running.Shutdown();
        }

        void Start()
        {
            if (running == null)
                Boot();
            else
                Destroy(this); // Its scene was loaded again, and the first host still runs the game.
        }

        void Update()
        {
            if (BackKey.WasPressed)
                session?.PressBack();
            session?.Frame(Time.deltaTime, Time.unscaledDeltaTime);
        }

        void OnApplicationPause(bool paused) => session?.Pause(paused);

        void OnApplicationQuit() => Shutdown();

        void OnDestroy() => Shutdown();

        void Boot()
        {
            running = this;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Shutdown;
#endif
            try
            {
                var bundle = ReadBundle();
                var loader = assetSource.CreateLoader();
                transform.SetParent(null, false);
                DontDestroyOnLoad(gameObject);
                canvas = DefaultUi.CreateCanvas(transform, referenceResolution);
                DefaultUi.EnsureEventSystem(canvas.transform);
                session = new Session(CreateEnv(), loader, (RectTransform)canvas.transform);
                session.Run(bundle, BundleKey + ".js");
            }
            catch (Exception exception)
            {
                Debug.LogError($"PuerStage did not start. {exception.Message}", this);
                Shutdown();
            }
        }

        void Shutdown()
        {
            if (!ReferenceEquals(running, this))
                return;
            running = null;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Shutdown;
#endif
            var ending = session;
            session = null;
            ending?.Dispose();
            if (canvas != null)
                Destroy(canvas);
        }

        static string ReadBundle()
        {
            var bundle = Resources.Load(BundleKey, typeof(TextAsset)) as TextAsset;
            if (bundle == null)
                throw new InvalidOperationException(
                    "The game's script has not been built. Run `npm run build` in the project's folder."
                );
            var text = bundle.text;
            Resources.UnloadAsset(bundle);
            return text;
        }
    }
}
