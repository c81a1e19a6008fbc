using UnityEngine.EventSystems;

namespace UnityEngine.UI;

// Layouts keep their settings and move nothing.

public abstract partial class LayoutGroup : UIBehaviour
{
    [SerializeField]
    TextAnchor m_ChildAlignment;

    public TextAnchor childAlignment
    {
        get => m_ChildAlignment;
        set => m_ChildAlignment = value;
    }
}

public abstract partial class HorizontalOrVerticalLayoutGroup : LayoutGroup
{
    [SerializeField]
    float m_Spacing;

    public float spacing
    {
        get => m_Spacing;
        set => m_Spacing = value;
    }
}

public partial class HorizontalLayoutGroup : HorizontalOrVerticalLayoutGroup
{
    protected HorizontalLayoutGroup() { }
}

public partial class VerticalLayoutGroup : HorizontalOrVerticalLayoutGroup
{
    protected VerticalLayoutGroup() { }
}

public partial class GridLayoutGroup : LayoutGroup
{
    protected GridLayoutGroup() { }

    [SerializeField]
    Vector2 m_CellSize = new(100, 100);

    public Vector2 cellSize
    {
        get => m_CellSize;
        set => m_CellSize = value;
    }

    [SerializeField]
    Vector2 m_Spacing;

    public Vector2 spacing
    {
        get => m_Spacing;
        set => m_Spacing = value;
    }
}

public partial class LayoutElement : UIBehaviour
{
    protected LayoutElement() { }

    [SerializeField]
    bool m_IgnoreLayout;

    public virtual bool ignoreLayout
    {
        get => m_IgnoreLayout;
        set => m_IgnoreLayout = value;
    }

    [SerializeField]
    float m_PreferredWidth = -1;

    public virtual float preferredWidth
    {
        get => m_PreferredWidth;
        set => m_PreferredWidth = value;
    }

    [SerializeField]
    float m_PreferredHeight = -1;

    public virtual float preferredHeight
    {
        get => m_PreferredHeight;
        set => m_PreferredHeight = value;
    }
}

public partial class ContentSizeFitter : UIBehaviour
{
    protected ContentSizeFitter() { }
}

public partial class Mask : UIBehaviour
{
    protected Mask() { }
}

public partial class RectMask2D : UIBehaviour
{
    protected RectMask2D() { }
}
