using System;
using UnityEngine;
using UnityEngine.UI;

namespace PuerStage
{
    /// <summary>One list's ScrollRect. It calls the script only when the rows in view may have changed.</summary>
    sealed class Scroller
    {
        /// <summary>Filling a list can bring a scrollbar, which narrows the viewport, which changes the rows.</summary>
        const int MostPasses = 4;

        readonly ScrollRect scrollRect;
        readonly RectTransform content;
        readonly RectTransform view;
        readonly ListDrag drag;
        readonly bool tellsEveryMove;
        readonly Action<int, double> send;
        double from;
        double to;
        float lastOffset;
        float speed;
        Vector2? toldSize;
        bool needsLayout = true;
        bool isDue;
        bool isMoving;

        public Scroller(ScrollRect scrollRect, bool isVertical, bool tellsEveryMove, Action<int, double> send)
        {
            (this.scrollRect, this.tellsEveryMove, this.send) = (scrollRect, tellsEveryMove, send);
            Axis = isVertical ? 1 : 0;
            content = scrollRect.content;
            view = scrollRect.viewport != null ? scrollRect.viewport : (RectTransform)scrollRect.transform;
            var pivot = content.pivot;
            pivot[Axis] = Axis;
            content.pivot = pivot;
            content.SetInsetAndSizeFromParentEdge(
                isVertical ? RectTransform.Edge.Top : RectTransform.Edge.Left,
                0,
                0
            );
            drag = scrollRect.gameObject.AddComponent<ListDrag>();
            drag.Watch(scrollRect, Axis);
        }

        public int Axis { get; }

        public bool IsClosed { get; private set; }

        public float Offset => Axis == 1 ? content.anchoredPosition.y : 0 - content.anchoredPosition.x;

        /// <summary>The viewport's length, and the content's breadth.</summary>
        public Vector2 Size => new Vector2(view.rect.size[Axis], content.rect.size[1 - Axis]);

        public void SetLength(float length)
        {
            var room = Size.x;
            // uGUI would make room for a scrollbar, or take it back, only a frame later.
            if (length > room != content.rect.size[Axis] > room)
            {
                LayoutRebuilder.MarkLayoutForRebuild((RectTransform)scrollRect.transform);
                needsLayout = true;
            }
            content.SetSizeWithCurrentAnchors((RectTransform.Axis)Axis, length);
        }

        public void MoveTo(float offset)
        {
            var position = content.anchoredPosition;
            lastOffset += offset - Offset;
            position[Axis] = Axis == 1 ? offset : -offset;
            content.anchoredPosition = position;
            drag.Rebase();
        }

        public void Halt()
        {
            scrollRect.StopMovement();
            (lastOffset, isMoving) = (Offset, false);
        }

        public void Watch(double from, double to, bool isDue) =>
            (this.from, this.to, this.isDue) = (from, to, this.isDue || isDue);

        public void Close()
        {
            IsClosed = true;
            UnityEngine.Object.Destroy(drag);
        }

        public void Update()
        {
            if (IsClosed || content == null || !content.gameObject.activeInHierarchy)
            {
                // Nothing inactive is laid out, or can be measured. What falls due meanwhile waits.
                needsLayout = true;
                return;
            }
            var offset = Offset;
            var step = offset - lastOffset;
            lastOffset = offset;
            isDue |= step != 0 && (tellsEveryMove || offset <= from || offset >= to);
            var hasRested = isMoving && step == 0 && !drag.IsHeld;
            isMoving = step != 0 || drag.IsHeld;
            var releaseSpeed = speed;
            speed =
                drag.IsHeld && Time.unscaledDeltaTime > 0 ? (speed + step / Time.unscaledDeltaTime) / 2 : 0;
            for (var pass = 0; pass < MostPasses && !IsClosed && TellOfChange(); pass++) { }
            if (drag.TakeRelease())
                send(ListEvent.Released, releaseSpeed);
            else if (hasRested)
                send(ListEvent.Rested, 0);
        }

        bool TellOfChange()
        {
            // A ScrollRect fires no event for its first layout, and its viewport may have no size before that.
            if (needsLayout)
                Canvas.ForceUpdateCanvases();
            var isResized = toldSize != Size;
            var hasChanged = isResized || isDue;
            (toldSize, needsLayout, isDue) = (Size, false, false);
            if (hasChanged)
                send(isResized ? ListEvent.Resized : ListEvent.Moved, Offset);
            return hasChanged;
        }
    }
}
