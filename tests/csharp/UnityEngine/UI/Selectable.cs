using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public partial struct Navigation
{
    public enum Mode
    {
        None = 0,
        Automatic = 3,
    }

    public Mode mode { get; set; }
}

public partial class Selectable : UIBehaviour, IPointerDownHandler, IPointerUpHandler
{
    protected Selectable() { }

    public enum Transition
    {
        None,
        ColorTint,
        SpriteSwap,
        Animation,
    }

    [SerializeField]
    bool m_Interactable = true;

    public bool interactable
    {
        get => m_Interactable;
        set => m_Interactable = value;
    }

    [SerializeField]
    Graphic m_TargetGraphic;

    public Graphic targetGraphic
    {
        get => m_TargetGraphic;
        set => m_TargetGraphic = value;
    }

    [SerializeField]
    Transition m_Transition = Transition.ColorTint;

    public Transition transition
    {
        get => m_Transition;
        set => m_Transition = value;
    }

    public Navigation navigation { get; set; } = new() { mode = Navigation.Mode.Automatic };

    public Image image
    {
        get => targetGraphic as Image;
        set => targetGraphic = value;
    }

    public virtual bool IsInteractable()
    {
        foreach (var node in gameObject.Lineage())
        {
            if (node.GetComponent<CanvasGroup>() is not { } group)
                continue;
            if (group.enabled && !group.interactable)
                return false;
            if (group.ignoreParentGroups)
                break;
        }
        return interactable;
    }

    public virtual void Select() => EventSystem.current?.SetSelectedGameObject(gameObject);

    public virtual void OnPointerDown(PointerEventData eventData)
    {
        if (IsInteractable() && navigation.mode != Navigation.Mode.None)
            Select();
    }

    public virtual void OnPointerUp(PointerEventData eventData) { }
}
