using UnityEngine.Events;

namespace UnityEngine.UI;

public partial class Slider : Selectable
{
    protected Slider() { }

    [SerializeField]
    float m_Value,
        m_MinValue,
        m_MaxValue = 1;

    [SerializeField]
    bool m_WholeNumbers;

    public virtual float value
    {
        get => m_Value;
        set => Set(value, notify: true);
    }

    public float minValue
    {
        get => m_MinValue;
        set
        {
            m_MinValue = value;
            Set(m_Value, notify: true);
        }
    }

    public float maxValue
    {
        get => m_MaxValue;
        set
        {
            m_MaxValue = value;
            Set(m_Value, notify: true);
        }
    }

    public bool wholeNumbers
    {
        get => m_WholeNumbers;
        set
        {
            m_WholeNumbers = value;
            Set(m_Value, notify: true);
        }
    }

    public float normalizedValue
    {
        get => minValue == maxValue ? 0 : Mathf.Clamp01((value - minValue) / (maxValue - minValue));
        set => this.value = Mathf.Lerp(minValue, maxValue, value);
    }

    public SliderEvent onValueChanged { get; } = new();

    public virtual void SetValueWithoutNotify(float input) => Set(input, notify: false);

    void Set(float input, bool notify)
    {
        var clamped = Mathf.Clamp(input, minValue, maxValue);
        var next = wholeNumbers ? System.MathF.Round(clamped) : clamped;
        if (next == m_Value)
            return;
        m_Value = next;
        if (notify)
            onValueChanged.Invoke(next);
    }

    public partial class SliderEvent : UnityEvent<float>;
}
