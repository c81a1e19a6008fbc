using System.Linq;
using UnityEngine.Headless;

namespace UnityEngine.EventSystems;

public abstract class UIBehaviour : MonoBehaviour;

public class StandaloneInputModule : UIBehaviour;

public class EventSystem : UIBehaviour
{
    public static EventSystem current => Player.Scripts().OfType<EventSystem>().FirstOrDefault();

    public GameObject currentSelectedGameObject { get; private set; }

    public bool alreadySelecting => false;

    public void SetSelectedGameObject(GameObject selected) => currentSelectedGameObject = selected;
}
