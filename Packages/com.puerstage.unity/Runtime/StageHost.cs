using System;
using UnityEngine;

namespace PuerStage
{
    /// <summary>
    /// Runs a PuerStage game. Add one to an object of its own; it outlives scene loads. Settings are read at each
    /// boot, and everything here is for the main thread.
    /// </summary>
    [AddComponentMenu("PuerStage/Stage Host")]
    [DisallowMultipleComponent]
    public sealed class StageHost : MonoBehaviour
    {
        [SerializeField]
        [Tooltip("Off, the game waits for a call to Boot.")]
        bool bootsOnStart = true;

        [SerializeField]
        [Tooltip("Off, your own code reads the key and calls HandleBack.")]
        bool readsBackKey = true;

        [SerializeField]
        [Tooltip(
            "A node under your own Canvas for the screens to fill. Empty, the host makes an overlay Canvas."
        )]
        RectTransform root;

        [SerializeField]
        [Tooltip(
            "The screen size that the prefabs were laid out for. A root's own Canvas decides for itself."
        )]
        Vector2 referenceResolution = new Vector2(1080, 1920);

        [SerializeField]
        [Tooltip("Keeps every screen between the two sorting orders below.")]
        bool hasSortingRange;

        [SerializeField]
        int lowestSortingOrder;

        [SerializeField]
        int highestSortingOrder = 999;

        [SerializeField]
        [Tooltip("Where prefabs and sprites are loaded from, unless code sets AssetLoader.")]
        AssetSource assetSource = AssetSource.Resources;

        Launch launch;
        StageCanvas canvas;
        SpareEventSystem events;
        bool wasCommanded;
        bool isBootDue;

        /// <summary>The host whose game is running, or null.</summary>
        public static StageHost Current { get; private set; }

        public bool IsRunning => launch != null;

        /// <summary>False leaves it to <see cref="Boot"/>.</summary>
        public bool BootsOnStart
        {
            get => bootsOnStart;
            set => bootsOnStart = value;
        }

        /// <summary>False leaves the key to code that calls <see cref="HandleBack"/>.</summary>
        public bool ReadsBackKey
        {
            get => readsBackKey;
            set => readsBackKey = value;
        }

        /// <summary>The node, under a Canvas, that the screens fill. Null makes an overlay Canvas.</summary>
        public RectTransform Root
        {
            get => root;
            set => root = value;
        }

        /// <summary>Null uses the asset system that is chosen in the inspector.</summary>
        public IAssetLoader AssetLoader { get; set; }

        /// <summary>Null runs the bundle that was built into the player.</summary>
        public IBundleSource BundleSource { get; set; }

        /// <summary>Asked at each boot. What it gives runs in place of any other bundle.</summary>
        internal static Func<(string Code, string Name)?> DevelopmentBundle { get; set; }

        internal Func<IScriptEnv> CreateEnv { get; set; } = PuertsEnv.Create;

        /// <summary>Screens draw at <paramref name="lowest"/>, and a prefab's own Canvas no higher than <paramref name="highest"/>.</summary>
        public void SetSortingRange(int lowest, int highest)
        {
            var range = new SortingRange(lowest, highest);
            (hasSortingRange, lowestSortingOrder, highestSortingOrder) = (true, range.Lowest, range.Highest);
        }

        /// <summary>Starts the game, unless it is running. A failure is logged, and leaves <see cref="IsRunning"/> false.</summary>
        public void Boot()
        {
            wasCommanded = true;
            if (IsRunning)
                return;
            if (!enabled || !gameObject.activeSelf)
                throw new InvalidOperationException(
                    $"The Stage Host on '{name}' is disabled or inactive, so its game would get no frames."
                );
            if (Current != null)
                throw new InvalidOperationException(
                    $"The Stage Host on '{Current.name}' is running. Shut it down first."
                );
            // The script that asked for the last shutdown has yet to return.
            isBootDue = Bridge.Current != null;
            if (isBootDue)
                return;
            Current = this;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Shutdown;
#endif
            launch = new Launch(CreateSession);
            try
            {
                CreateUi();
                if (DevelopmentBundle?.Invoke() is { } bundle)
                    launch.Start(bundle.Code, bundle.Name);
                else
                    launch.Start(BundleSource);
            }
            catch (Exception exception)
            {
                Abandon(exception);
            }
        }

        /// <summary>Ends the game and all that it made. Called from a script, it does so once that call returns.</summary>
        public void Shutdown()
        {
            wasCommanded = true;
            isBootDue = false;
            if (!IsRunning)
                return;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Shutdown;
#endif
            var (ending, endingCanvas) = (launch, canvas);
            events?.Dispose();
            (Current, launch, canvas, events) = (null, null, null, null);
            // They were meant for this game, and would mislead the next.
            StageMessages.ToScript.Clear();
            ending.Close(() =>
            {
                endingCanvas?.Destroy();
                // So were any answers to its last words.
                if (!isBootDue)
                    StageMessages.ToScript.Clear();
            });
        }

        /// <summary>Gives the game the back key. False means that it had nothing to close, so the key is yours.</summary>
        public bool HandleBack() => launch?.PressBack() ?? false;

        // With domain reload off, statics survive from one play session to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ResetStatics() => Current?.Shutdown();

        void Start()
        {
            if (!bootsOnStart || wasCommanded)
                return;
            if (Current == null)
                Boot();
            else
                Destroy(this); // Its scene was loaded again, and the first host still runs the game.
        }

        void Update()
        {
            if (isBootDue && Current == null)
                Boot();
            if (IsRunning && canvas.IsDestroyed)
                LoseRoot();
            if (!IsRunning)
                return;
            canvas.KeepSorting();
            events.Update();
            if (readsBackKey && BackKey.WasPressed)
                HandleBack();
            try
            {
                launch?.Frame(Time.deltaTime, Time.unscaledDeltaTime);
            }
            catch (Exception exception)
            {
                Abandon(exception);
            }
        }

        void OnApplicationPause(bool paused) => launch?.Pause(paused);

        void OnApplicationQuit() => EndPlaySession();

        void OnDestroy() => EndPlaySession();

        void EndPlaySession()
        {
            Shutdown();
            // With scene reload off, this very component starts the next one.
            wasCommanded = false;
        }

        void CreateUi()
        {
            transform.SetParent(null, false);
            DontDestroyOnLoad(gameObject);
            var sorting = hasSortingRange ? new SortingRange(lowestSortingOrder, highestSortingOrder) : null;
            canvas =
                root != null
                    ? StageCanvas.Nested(root, sorting)
                    : StageCanvas.Overlay(transform, referenceResolution, sorting);
            events = new SpareEventSystem(transform);
        }

        Session CreateSession()
        {
            var loader = AssetLoader ?? assetSource.CreateLoader();
            return new Session(CreateEnv(), loader, canvas.Ui);
        }

        void Abandon(Exception exception)
        {
            Debug.LogError($"PuerStage did not start. {exception.Message}", this);
            Shutdown();
        }

        void LoseRoot()
        {
            Debug.LogError(
                "PuerStage shut down, because its UI root was destroyed. Keep the root's Canvas with "
                    + "DontDestroyOnLoad, or call Shutdown before its scene unloads.",
                this
            );
            Shutdown();
        }
    }
}
