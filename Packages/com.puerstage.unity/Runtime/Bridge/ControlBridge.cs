using UnityEngine;
using UnityEngine.Events;
using UnityEngine.Scripting;
using UnityEngine.UI;

namespace PuerStage
{
    /// <summary>Forwards the events of controls as signals, so that Unity never holds a script's function.</summary>
    [Preserve]
    public sealed class ControlBridge
    {
        readonly Channel channel;

        internal ControlBridge(Channel channel) => this.channel = channel;

        [Preserve]
        public int OnClick(Button button) =>
            channel.Open(id =>
            {
                var clicked = button.onClick;
                UnityAction forward = () => channel.Send(id);
                clicked.AddListener(forward);
                return () => clicked.RemoveListener(forward);
            });

        [Preserve]
        public int OnScroll(ScrollRect scrollRect) =>
            channel.Open(id =>
            {
                var scrolled = scrollRect.onValueChanged;
                UnityAction<Vector2> forward = position => channel.Send(id, position.x, position.y);
                scrolled.AddListener(forward);
                return () => scrolled.RemoveListener(forward);
            });
    }
}
