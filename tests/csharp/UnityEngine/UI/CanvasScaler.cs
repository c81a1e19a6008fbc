using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public partial class GraphicRaycaster : UIBehaviour
{
    protected GraphicRaycaster() { }
}

public partial class CanvasScaler : UIBehaviour
{
    protected CanvasScaler() { }

    public enum ScaleMode
    {
        ConstantPixelSize,
        ScaleWithScreenSize,
        ConstantPhysicalSize,
    }

    public enum ScreenMatchMode
    {
        MatchWidthOrHeight,
        Expand,
        Shrink,
    }

    public ScaleMode uiScaleMode { get; set; }

    public ScreenMatchMode screenMatchMode { get; set; }

    public Vector2 referenceResolution { get; set; } = new(800, 600);

    /// <summary>As <see cref="ScreenMatchMode.Expand"/> gives it.</summary>
    internal float Scale =>
        System.Math.Min(Screen.width / referenceResolution.x, Screen.height / referenceResolution.y);

    internal Vector2 CanvasSize => new Vector2(Screen.width, Screen.height) / Scale;
}
