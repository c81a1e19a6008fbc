using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI;

/// <summary>Has no inertia, and does not spring back.</summary>
public partial class ScrollRect : UIBehaviour
{
    protected ScrollRect() { }

    Vector2 lastPosition;

    [SerializeField]
    RectTransform m_Content;

    public RectTransform content
    {
        get => m_Content;
        set => m_Content = value;
    }

    [SerializeField]
    RectTransform m_Viewport;

    public RectTransform viewport
    {
        get => m_Viewport;
        set => m_Viewport = value;
    }

    [SerializeField]
    bool m_Horizontal = true;

    public bool horizontal
    {
        get => m_Horizontal;
        set => m_Horizontal = value;
    }

    [SerializeField]
    bool m_Vertical = true;

    public bool vertical
    {
        get => m_Vertical;
        set => m_Vertical = value;
    }

    public Vector2 velocity { get; set; }

    public float horizontalNormalizedPosition
    {
        get => Hidden.x > 0 ? -content.anchoredPosition.x / Hidden.x : 0;
        set => content.anchoredPosition = content.anchoredPosition with { x = -value * Hidden.x };
    }

    public float verticalNormalizedPosition
    {
        get => Hidden.y > 0 ? 1 - content.anchoredPosition.y / Hidden.y : 0;
        set => content.anchoredPosition = content.anchoredPosition with { y = (1 - value) * Hidden.y };
    }

    public Vector2 normalizedPosition
    {
        get => new(horizontalNormalizedPosition, verticalNormalizedPosition);
        set => (horizontalNormalizedPosition, verticalNormalizedPosition) = (value.x, value.y);
    }

    public ScrollRectEvent onValueChanged { get; } = new();

    Vector2 Hidden => content.rect.size - ((RectTransform)content.parent).rect.size;

    public virtual void StopMovement() => velocity = Vector2.zero;

    void LateUpdate()
    {
        if (content == null || content.anchoredPosition.Equals(lastPosition))
            return;
        lastPosition = content.anchoredPosition;
        onValueChanged.Invoke(normalizedPosition);
    }

    public partial class ScrollRectEvent : UnityEvent<Vector2>;
}
