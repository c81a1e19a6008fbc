using System.Collections.Generic;
using UnityEngine;
using UnityEngine.EventSystems;

namespace PuerStage
{
    /// <summary>
    /// A graphic stops pointers, but Submit goes to whatever is selected. While this is enabled nothing drawn
    /// beneath it stays selected, and afterwards the selection comes back.
    /// </summary>
    [AddComponentMenu("")]
    sealed class SelectionShield : MonoBehaviour
    {
        Transform root;
        GameObject taken;

        /// <summary>Only what lies under <paramref name="root"/> is the game's to deselect.</summary>
        public void Guard(Transform root)
        {
            this.root = root;
            Update();
        }

        void OnEnable() => Update();

        void Update()
        {
            var events = EventSystem.current;
            var selected = events == null ? null : events.currentSelectedGameObject;
            if (selected == null || root == null || events.alreadySelecting || !Covers(selected.transform))
                return;
            taken = selected;
            events.SetSelectedGameObject(null);
        }

        void OnDisable()
        {
            var events = EventSystem.current;
            var isFree =
                events != null && !events.alreadySelecting && events.currentSelectedGameObject == null;
            if (isFree && taken != null && taken.activeInHierarchy)
                events.SetSelectedGameObject(taken);
            taken = null;
        }

        bool Covers(Transform other)
        {
            if (!other.IsChildOf(root))
                return false;
            var mine = PathOf(transform);
            var theirs = PathOf(other);
            while (mine.Count > 0 && theirs.Count > 0)
            {
                var difference = mine.Pop() - theirs.Pop();
                if (difference != 0)
                    return difference > 0;
            }
            return mine.Count > 0;
        }

        static Stack<int> PathOf(Transform node)
        {
            var path = new Stack<int>();
            for (; node.parent != null; node = node.parent)
                path.Push(node.GetSiblingIndex());
            return path;
        }
    }
}
