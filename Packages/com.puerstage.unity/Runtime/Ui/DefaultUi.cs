using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace PuerStage
{
    /// <summary>The Canvas and the EventSystem of a game that brings none.</summary>
    static class DefaultUi
    {
        const int UiLayer = 5;

        public static GameObject CreateCanvas(Transform parent, Vector2 referenceResolution)
        {
            var canvas = new GameObject("Canvas", typeof(RectTransform)) { layer = UiLayer };
            canvas.transform.SetParent(parent, false);
            canvas.AddComponent<Canvas>().renderMode = RenderMode.ScreenSpaceOverlay;
            var scaler = canvas.AddComponent<CanvasScaler>();
            scaler.uiScaleMode = CanvasScaler.ScaleMode.ScaleWithScreenSize;
            scaler.referenceResolution = referenceResolution;
            scaler.screenMatchMode = CanvasScaler.ScreenMatchMode.Expand;
            canvas.AddComponent<GraphicRaycaster>();
            return canvas;
        }

        public static void EnsureEventSystem(Transform parent)
        {
            if (EventSystem.current != null)
                return;
            var events = new GameObject("EventSystem", typeof(EventSystem));
            events.transform.SetParent(parent, false);
#if ENABLE_INPUT_SYSTEM && PUERSTAGE_INPUT_SYSTEM
            events.AddComponent<UnityEngine.InputSystem.UI.InputSystemUIInputModule>().AssignDefaultActions();
#else
            events.AddComponent<StandaloneInputModule>();
#endif
        }
    }
}
