namespace UnityEngine;

/// <summary>There is none: every canvas is an overlay, whose world is the screen.</summary>
public sealed partial class Camera : Behaviour;

public sealed partial class RectTransformUtility
{
    RectTransformUtility() { }

    public static bool ScreenPointToLocalPointInRectangle(
        RectTransform rect,
        Vector2 screenPoint,
        Camera cam,
        out Vector2 localPoint
    )
    {
        var local = rect.InverseTransformPoint(new(screenPoint.x, screenPoint.y));
        localPoint = new(local.x, local.y);
        return true;
    }
}
