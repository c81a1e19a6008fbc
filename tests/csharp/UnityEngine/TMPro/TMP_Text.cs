using UnityEngine;
using UnityEngine.UI;

namespace TMPro;

/// <summary>Keeps its text as it was given, and lays nothing out.</summary>
public abstract partial class TMP_Text : MaskableGraphic
{
    [SerializeField]
    string m_text;

    public virtual string text
    {
        get => m_text;
        set => m_text = value;
    }

    [SerializeField]
    bool m_isRichText = true;

    public bool richText
    {
        get => m_isRichText;
        set => m_isRichText = value;
    }

    [SerializeField]
    bool m_parseCtrlCharacters = true;

    public bool parseCtrlCharacters
    {
        get => m_parseCtrlCharacters;
        set => m_parseCtrlCharacters = value;
    }

    [SerializeField]
    float m_fontSize = 36;

    public float fontSize
    {
        get => m_fontSize;
        set => m_fontSize = value;
    }

    [SerializeField]
    bool m_enableAutoSizing;

    public bool enableAutoSizing
    {
        get => m_enableAutoSizing;
        set => m_enableAutoSizing = value;
    }

    public int maxVisibleCharacters { get; set; } = 99999;

    public float alpha
    {
        get => color.a;
        set => color = color with { a = value };
    }
}

public partial class TextMeshProUGUI : TMP_Text;

public partial class TextMeshPro : TMP_Text;
