using UnityEngine;
using UnityEngine.Events;
using UnityEngine.UI;

namespace TMPro;

/// <summary>Unlike InputField, it holds text that a script sets to no limit.</summary>
public partial class TMP_InputField : Selectable
{
    protected TMP_InputField() { }

    [SerializeField]
    string m_Text = "";

    [SerializeField]
    bool m_RichText = true;

    [SerializeField]
    TMP_Text m_TextComponent;

    public TMP_Text textComponent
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

    public bool richText
    {
        get => m_RichText;
        set
        {
            m_RichText = value;
            if (textComponent != null)
                textComponent.richText = value;
        }
    }

    public bool isFocused { get; private set; }

    public OnChangeEvent onValueChanged { get; } = new();

    public SubmitEvent onEndEdit { get; } = new();

    public SubmitEvent onSubmit { get; } = new();

    public void SetTextWithoutNotify(string input) => Set(input, notify: false);

    public void ActivateInputField() => isFocused = IsActive() && IsInteractable();

    public void DeactivateInputField(bool clearSelection = false)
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
        m_Text = (value ?? "").Replace("\0", "");
        if (textComponent != null)
            textComponent.text = m_Text + "\u200B";
        if (notify)
            onValueChanged.Invoke(m_Text);
    }

    public partial class OnChangeEvent : UnityEvent<string>;

    public partial class SubmitEvent : UnityEvent<string>;
}
