using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public struct Navigation
{
    public enum Mode
    {
        None = 0,
        Automatic = 3,
    }

    public Mode mode { get; set; }
}

public class Selectable : UIBehaviour
{
    [SerializeField]
    bool m_Interactable = true;

    [SerializeField]
    Graphic m_TargetGraphic;

    public enum Transition
    {
        None,
        ColorTint,
    }

    public Transition transition { get; set; } = Transition.ColorTint;

    public Navigation navigation { get; set; } = new() { mode = Navigation.Mode.Automatic };

    public Graphic targetGraphic => m_TargetGraphic;

    public bool interactable
    {
        get => m_Interactable;
        set => m_Interactable = value;
    }
}

public class Button : Selectable
{
    public ButtonClickedEvent onClick { get; } = new();

    public class ButtonClickedEvent : UnityEvent;
}

public class ScrollRect : UIBehaviour
{
    [SerializeField]
    RectTransform m_Content;

    [SerializeField]
    bool m_Vertical = true;

    Vector2 lastPosition;

    public RectTransform content => m_Content;

    public bool vertical => m_Vertical;

    public ScrollRectEvent onValueChanged { get; } = new();

    void LateUpdate()
    {
        if (content == null || content.anchoredPosition.Equals(lastPosition))
            return;
        lastPosition = content.anchoredPosition;
        var hidden = content.rect.height - ((RectTransform)content.parent).rect.height;
        onValueChanged.Invoke(new Vector2(0, hidden > 0 ? 1 - lastPosition.y / hidden : 0));
    }

    public class ScrollRectEvent : UnityEvent<Vector2>;
}
