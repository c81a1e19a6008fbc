using System.Linq;
using UnityEngine.Headless;

namespace UnityEngine.EventSystems;

public abstract partial class UIBehaviour : MonoBehaviour
{
    public virtual bool IsActive() => isActiveAndEnabled;
}

public partial class StandaloneInputModule : UIBehaviour
{
    protected StandaloneInputModule() { }
}

public partial class EventSystem : UIBehaviour
{
    protected EventSystem() { }

    public static EventSystem current => Player.Scripts().OfType<EventSystem>().FirstOrDefault();

    public GameObject currentSelectedGameObject { get; private set; }

    public int pixelDragThreshold { get; set; } = 10;

    public bool alreadySelecting => false;

    public void SetSelectedGameObject(GameObject selected) => currentSelectedGameObject = selected;
}
