using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.UI;

namespace TMPro;

/// <summary>Its list never opens.</summary>
public partial class TMP_Dropdown : Selectable
{
    protected TMP_Dropdown() { }

    [SerializeField]
    int m_Value;

    [SerializeField]
    OptionDataList m_Options = new();

    [SerializeField]
    TMP_Text m_CaptionText;

    public TMP_Text captionText
    {
        get => m_CaptionText;
        set => m_CaptionText = value;
    }

    [SerializeField]
    TMP_Text m_ItemText;

    public TMP_Text itemText
    {
        get => m_ItemText;
        set => m_ItemText = value;
    }

    [SerializeField]
    Graphic m_Placeholder;

    public Graphic placeholder
    {
        get => m_Placeholder;
        set => m_Placeholder = value;
    }

    public int value
    {
        get => m_Value;
        set => Set(value, notify: true);
    }

    public List<OptionData> options => m_Options.m_Options;

    public DropdownEvent onValueChanged { get; } = new();

    public void SetValueWithoutNotify(int input) => Set(input, notify: false);

    public void ClearOptions()
    {
        options.Clear();
        m_Value = placeholder ? -1 : 0;
        RefreshShownValue();
    }

    public void RefreshShownValue()
    {
        if (captionText != null)
            captionText.text = options.ElementAtOrDefault(System.Math.Min(value, options.Count - 1))?.text
                ?? "";
    }

    void Set(int index, bool notify)
    {
        if (index == m_Value || options.Count == 0)
            return;
        m_Value = System.Math.Clamp(index, placeholder ? -1 : 0, options.Count - 1);
        RefreshShownValue();
        if (notify)
            onValueChanged.Invoke(m_Value);
    }

    public partial class OptionData
    {
        public OptionData() { }

        public OptionData(string text) => this.text = text;

        [SerializeField]
        string m_Text;

        public string text
        {
            get => m_Text;
            set => m_Text = value;
        }
    }

    public partial class DropdownEvent : UnityEvent<int>;

    sealed class OptionDataList
    {
        public List<OptionData> m_Options = [];
    }
}
