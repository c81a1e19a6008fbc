using UnityEngine.Events;

namespace UnityEngine.UI;

/// <summary>Validates no characters, and draws no caret.</summary>
public partial class InputField : Selectable
{
    protected InputField() { }

    [SerializeField]
    string m_Text = "";

    public enum LineType
    {
        SingleLine,
        MultiLineSubmit,
        MultiLineNewline,
    }

    [SerializeField]
    Text m_TextComponent;

    public Text textComponent
    {
        get => m_TextComponent;
        set => m_TextComponent = value;
    }

    [SerializeField]
    Graphic m_Placeholder;

    public Graphic placeholder
    {
        get => m_Placeholder;
        set => m_Placeholder = value;
    }

    [SerializeField]
    int m_CharacterLimit;

    public int characterLimit
    {
        get => m_CharacterLimit;
        set => m_CharacterLimit = value;
    }

    [SerializeField]
    LineType m_LineType;

    public LineType lineType
    {
        get => m_LineType;
        set => m_LineType = value;
    }

    [SerializeField]
    bool m_ReadOnly;

    public bool readOnly
    {
        get => m_ReadOnly;
        set => m_ReadOnly = value;
    }

    public string text
    {
        get => m_Text;
        set => Set(value, notify: true);
    }

    public bool isFocused { get; private set; }

    public OnChangeEvent onValueChanged { get; } = new();

    public EndEditEvent onEndEdit { get; } = new();

    public SubmitEvent onSubmit { get; } = new();

    public void SetTextWithoutNotify(string input) => Set(input, notify: false);

    public void ActivateInputField() => isFocused = IsActive() && IsInteractable();

    public void DeactivateInputField()
    {
        if (!isFocused)
            return;
        isFocused = false;
        onEndEdit.Invoke(text);
    }

    void Set(string value, bool notify)
    {
        if (value == m_Text)
            return;
        value = (value ?? "").Replace("\0", "");
        if (lineType == LineType.SingleLine)
            value = value.Replace("\n", "").Replace("\t", "");
        m_Text = characterLimit > 0 && value.Length > characterLimit ? value[..characterLimit] : value;
        if (notify)
            onValueChanged.Invoke(m_Text);
        if (textComponent != null)
            textComponent.text = m_Text;
    }

    public partial class OnChangeEvent : UnityEvent<string>;

    public partial class EndEditEvent : UnityEvent<string>;

    public partial class SubmitEvent : UnityEvent<string>;
}
