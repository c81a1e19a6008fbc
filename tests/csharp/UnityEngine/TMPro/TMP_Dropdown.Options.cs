using System.Collections.Generic;

namespace TMPro;

public partial class TMP_Dropdown
{
    public void AddOptions(List<OptionData> options)
    {
        this.options.AddRange(options);
        RefreshShownValue();
    }

    public void AddOptions(List<string> options) =>
        AddOptions(options.ConvertAll(text => new OptionData(text)));
}
