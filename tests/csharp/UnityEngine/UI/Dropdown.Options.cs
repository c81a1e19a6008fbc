using System.Collections.Generic;

namespace UnityEngine.UI;

public partial class Dropdown
{
    public void AddOptions(List<OptionData> options)
    {
        this.options.AddRange(options);
        RefreshShownValue();
    }

    public void AddOptions(List<string> options) =>
        AddOptions(options.ConvertAll(text => new OptionData(text)));
}
