using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public abstract class Graphic : UIBehaviour
{
    [SerializeField]
    Color m_Color = new(1, 1, 1, 1);

    public virtual Color color
    {
        get => m_Color;
        set => m_Color = value;
    }
}

public abstract class MaskableGraphic : Graphic;

public class Image : MaskableGraphic
{
    [SerializeField]
    float m_FillAmount = 1;

    public float fillAmount
    {
        get => m_FillAmount;
        set => m_FillAmount = System.Math.Clamp(value, 0, 1);
    }
}

public class Text : MaskableGraphic
{
    [SerializeField]
    string m_Text = "";

    public virtual string text
    {
        get => m_Text;
        set => m_Text = value ?? "";
    }

    public bool supportRichText { get; set; } = true;
}
