using UnityEngine;
using UnityEngine.EventSystems;

namespace PuerStage
{
    [AddComponentMenu("")]
    sealed class PressRelay : GestureRelay, IPointerDownHandler, IPointerUpHandler
    {
        public void OnPointerDown(PointerEventData pointer)
        {
            if (Follow(pointer))
                Report("start", pointer, pointer.position);
        }

        public void OnPointerUp(PointerEventData pointer)
        {
            if (Follows(pointer))
                End();
        }
    }
}
