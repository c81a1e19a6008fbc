using System.Collections.Generic;
using UnityEngine.EventSystems;

namespace UnityEngine.UI;

public partial class ToggleGroup : UIBehaviour
{
    protected ToggleGroup() { }

    internal readonly List<Toggle> Members = [];

    [SerializeField]
    bool m_AllowSwitchOff;

    public bool allowSwitchOff
    {
        get => m_AllowSwitchOff;
        set => m_AllowSwitchOff = value;
    }

    public bool AnyTogglesOn() => GetFirstActiveToggle() is not null;

    public Toggle GetFirstActiveToggle() => Members.Find(member => member.isOn);

    public void NotifyToggleOn(Toggle toggle, bool sendCallback = true)
    {
        foreach (var other in Members.FindAll(member => member != toggle))
            other.Set(false, sendCallback);
    }

    public void SetAllTogglesOff(bool sendCallback = true)
    {
        var allowed = allowSwitchOff;
        allowSwitchOff = true;
        NotifyToggleOn(null, sendCallback);
        allowSwitchOff = allowed;
    }

    public void EnsureValidState()
    {
        if (!allowSwitchOff && !AnyTogglesOn() && Members.Count > 0)
            Members[0].isOn = true;
    }

    void OnEnable() => EnsureValidState();

    void Start() => EnsureValidState();
}
