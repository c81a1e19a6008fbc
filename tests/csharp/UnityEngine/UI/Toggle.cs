using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public partial class Toggle : Selectable, IPointerClickHandler
{
    protected Toggle() { }

    public Graphic graphic;
    public ToggleEvent onValueChanged = new();

    [SerializeField]
    bool m_IsOn;

    [SerializeField]
    ToggleGroup m_Group;

    public bool isOn
    {
        get => m_IsOn;
        set => Set(value, notify: true);
    }

    public ToggleGroup group
    {
        get => m_Group;
        set
        {
            OnDisable();
            m_Group = value;
            OnEnable();
        }
    }

    public void SetIsOnWithoutNotify(bool value) => Set(value, notify: false);

    public virtual void OnPointerClick(PointerEventData eventData)
    {
        if (IsActive() && IsInteractable())
            isOn = !isOn;
    }

    internal void Set(bool value, bool notify)
    {
        if (m_IsOn == value)
            return;
        m_IsOn = value;
        var isGrouped = group != null && group.IsActive() && IsActive();
        if (isGrouped && (value || !(group.allowSwitchOff || group.AnyTogglesOn())))
        {
            m_IsOn = true;
            group.NotifyToggleOn(this, notify);
        }
        if (notify)
            onValueChanged.Invoke(m_IsOn);
    }

    void OnEnable()
    {
        if (group == null || !IsActive())
            return;
        group.Members.Add(this);
        if (isOn)
            group.NotifyToggleOn(this);
    }

    void OnDisable() => group?.Members.Remove(this);

    public partial class ToggleEvent : UnityEvent<bool>;
}
