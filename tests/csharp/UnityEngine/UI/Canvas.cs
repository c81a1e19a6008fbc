using System;

namespace UnityEngine
{
    public enum RenderMode
    {
        ScreenSpaceOverlay,
        ScreenSpaceCamera,
        WorldSpace,
    }

    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode { get; set; } = RenderMode.WorldSpace;
    }

    public sealed class CanvasGroup : Behaviour
    {
        [SerializeField]
        float m_Alpha = 1;

        public float alpha
        {
            get => Native(m_Alpha);
            set => m_Alpha = Native(value);
        }
    }
}

namespace UnityEngine.UI
{
    public class GraphicRaycaster : EventSystems.UIBehaviour;

    public class CanvasScaler : EventSystems.UIBehaviour
    {
        public enum ScaleMode
        {
            ConstantPixelSize,
            ScaleWithScreenSize,
        }

        public enum ScreenMatchMode
        {
            MatchWidthOrHeight,
            Expand,
        }

        public ScaleMode uiScaleMode { get; set; }

        public ScreenMatchMode screenMatchMode { get; set; }

        public Vector2 referenceResolution { get; set; } = new(800, 600);

        /// <summary>As <see cref="ScreenMatchMode.Expand"/> gives it.</summary>
        internal Vector2 CanvasSize
        {
            get
            {
                var scale = Math.Min(
                    Screen.width / referenceResolution.x,
                    Screen.height / referenceResolution.y
                );
                return new(Screen.width / scale, Screen.height / scale);
            }
        }
    }
}
