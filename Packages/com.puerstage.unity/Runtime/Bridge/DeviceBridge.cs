using UnityEngine;
using UnityEngine.Scripting;

namespace PuerStage
{
    /// <summary>What the device has to say: its safe area, low memory and deep links.</summary>
    [Preserve]
    public sealed class DeviceBridge
    {
        // Unity keeps the link for the life of the process, and a game that boots again must not follow it again.
        static string takenLink;

        readonly Channel channel;

        internal DeviceBridge(Channel channel)
        {
            this.channel = channel;
            SafeArea = MeasureSafeArea();
            channel.Open(_ =>
            {
                Application.lowMemory += OnLowMemory;
                Application.deepLinkActivated += OnDeepLink;
                return () =>
                {
                    Application.lowMemory -= OnLowMemory;
                    Application.deepLinkActivated -= OnDeepLink;
                };
            });
        }

        /// <summary>In parts of the screen, from its bottom left: ready to be used as anchors.</summary>
        [Preserve]
        public Rect SafeArea { get; private set; }

        /// <summary>The link that launched the app, once; otherwise empty.</summary>
        [Preserve]
        public string TakeLaunchLink()
        {
            // On the web that property is the page's own address.
            var link = Application.platform == RuntimePlatform.WebGLPlayer ? "" : Application.absoluteURL;
            return string.IsNullOrEmpty(link) || link == takenLink ? "" : takenLink = link;
        }

        internal void Poll()
        {
            var area = MeasureSafeArea();
            if (area == SafeArea)
                return;
            SafeArea = area;
            channel.Send(Signal.SafeAreaChanged);
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ResetStatics() => takenLink = null;

        static Rect MeasureSafeArea()
        {
            float width = Screen.width;
            float height = Screen.height;
            if (width <= 0 || height <= 0)
                return new Rect(0, 0, 1, 1);
            var pixels = Screen.safeArea;
            return new Rect(
                pixels.x / width,
                pixels.y / height,
                pixels.width / width,
                pixels.height / height
            );
        }

        void OnLowMemory() => channel.Send(Signal.LowMemory);

        void OnDeepLink(string link) => channel.Send(Signal.DeepLink, text: takenLink = link);
    }
}
