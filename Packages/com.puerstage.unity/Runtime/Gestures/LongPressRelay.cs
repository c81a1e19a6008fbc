using System;
using UnityEngine;
using UnityEngine.EventSystems;

namespace PuerStage
{
    /// <summary>Starts once a pointer has rested for long enough, and then keeps it from clicking.</summary>
    [AddComponentMenu("")]
    sealed class LongPressRelay : GestureRelay, IPointerDownHandler, IPointerUpHandler
    {
        // A hitch must not turn a tap into a long press.
        const float LongestFrame = 0.1f;

        float secondsLeft;

        public float Seconds { get; set; }

        public void OnPointerDown(PointerEventData pointer)
        {
            if (Follow(pointer))
                secondsLeft = Seconds;
        }

        public void OnPointerUp(PointerEventData pointer)
        {
            if (Follows(pointer))
                End();
        }

        void Update()
        {
            var pointer = Pointer;
            if (pointer == null || EventSystem.current == null)
                return;
            if (
                Vector2.Distance(pointer.position, pointer.pressPosition)
                >= EventSystem.current.pixelDragThreshold
            )
            {
                End();
                return;
            }
            secondsLeft -= Math.Min(Time.unscaledDeltaTime, LongestFrame);
            if (secondsLeft > 0)
                return;
            secondsLeft = float.PositiveInfinity;
            pointer.eligibleForClick = false;
            Report("start", pointer, pointer.position);
        }
    }
}
