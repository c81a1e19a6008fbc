namespace UnityEngine.UI;

public partial class Image : MaskableGraphic
{
    protected Image() { }

    [SerializeField]
    float m_FillAmount = 1;

    public enum Type
    {
        Simple,
        Sliced,
        Tiled,
        Filled,
    }

    [SerializeField]
    Sprite m_Sprite;

    public Sprite sprite
    {
        get => m_Sprite;
        set => m_Sprite = value;
    }

    [SerializeField]
    Type m_Type;

    public Type type
    {
        get => m_Type;
        set => m_Type = value;
    }

    [SerializeField]
    bool m_PreserveAspect;

    public bool preserveAspect
    {
        get => m_PreserveAspect;
        set => m_PreserveAspect = value;
    }

    public float fillAmount
    {
        get => m_FillAmount;
        set => m_FillAmount = Mathf.Clamp01(value);
    }
}

public partial class RawImage : MaskableGraphic
{
    protected RawImage() { }

    [SerializeField]
    Texture m_Texture;

    public Texture texture
    {
        get => m_Texture;
        set => m_Texture = value;
    }

    public Rect uvRect { get; set; } = new(0, 0, 1, 1);
}
