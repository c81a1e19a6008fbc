using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public partial class Button : Selectable, IPointerClickHandler
{
    protected Button() { }

    public ButtonClickedEvent onClick { get; } = new();

    public virtual void OnPointerClick(PointerEventData eventData)
    {
        if (IsActive() && IsInteractable())
            onClick.Invoke();
    }

    public partial class ButtonClickedEvent : UnityEvent;
}
