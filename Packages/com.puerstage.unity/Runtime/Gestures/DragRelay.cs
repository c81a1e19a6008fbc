using UnityEngine;
using UnityEngine.EventSystems;

namespace PuerStage
{
    [AddComponentMenu("")]
    sealed class DragRelay : GestureRelay, IBeginDragHandler, IDragHandler, IEndDragHandler
    {
        public void OnBeginDrag(PointerEventData pointer)
        {
            if (!Follow(pointer))
                return;
            // Unity would still click a button that is dragged by itself.
            pointer.eligibleForClick = false;
            Report("start", pointer, pointer.pressPosition);
        }

        public void OnDrag(PointerEventData pointer)
        {
            if (Follows(pointer))
                Report("move", pointer, pointer.position);
        }

        public void OnEndDrag(PointerEventData pointer)
        {
            if (Follows(pointer))
                End();
        }
    }
}
