using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public abstract partial class Graphic : UIBehaviour
{
    [SerializeField]
    Color m_Color = Color.white;

    public virtual Color color
    {
        get => m_Color;
        set => m_Color = value;
    }

    [SerializeField]
    bool m_RaycastTarget = true;

    public virtual bool raycastTarget
    {
        get => m_RaycastTarget;
        set => m_RaycastTarget = value;
    }

    public RectTransform rectTransform => (RectTransform)transform;

    public Canvas canvas => (Canvas)GetComponentInParent(typeof(Canvas));
}

public abstract partial class MaskableGraphic : Graphic
{
    [SerializeField]
    bool m_Maskable = true;

    public bool maskable
    {
        get => m_Maskable;
        set => m_Maskable = value;
    }
}
