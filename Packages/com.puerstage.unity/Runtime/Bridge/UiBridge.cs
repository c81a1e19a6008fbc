using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Scripting;
using UnityEngine.UI;

namespace PuerStage
{
    /// <summary>Makes the few objects that come from no prefab, and readies those that do.</summary>
    [Preserve]
    public sealed class UiBridge
    {
        readonly SortingRange sorting;
        readonly List<Graphic> graphics = new List<Graphic>();
        readonly Dictionary<Type, bool> hasText = new Dictionary<Type, bool>();

        internal UiBridge(RectTransform root, SortingRange sorting = null)
        {
            Root = root;
            this.sorting = sorting;
        }

        /// <summary>Everything that the game shows goes under this.</summary>
        [Preserve]
        public RectTransform Root { get; }

        /// <summary>An empty node that fills <paramref name="parent"/>, as its last child.</summary>
        [Preserve]
        public RectTransform CreateNode(string name, Transform parent) => Nodes.Create(name, parent);

        /// <summary>A black sheet that keeps pointers and the Submit key from all that is drawn beneath it.</summary>
        [Preserve]
        public Button CreateShield(string name, Transform parent, float opacity)
        {
            var node = CreateNode(name, parent).gameObject;
            node.AddComponent<Image>().color = new Color(0, 0, 0, opacity);
            var button = node.AddComponent<Button>();
            button.transition = Selectable.Transition.None;
            button.navigation = new Navigation { mode = Navigation.Mode.None };
            node.AddComponent<SelectionShield>().Guard(Root);
            return button;
        }

        /// <summary>Makes a prefab's new instance fit under the host's Canvas.</summary>
        [Preserve]
        public void FitRoot(Transform root)
        {
            sorting?.Confine(root.gameObject);
            // A prefab whose root is a Canvas is saved with no size and no scale. Nested, it needs both.
            if (root.localScale != Vector3.zero || !(root is RectTransform rect))
                return;
            rect.localScale = Vector3.one;
            rect.pivot = new Vector2(0.5f, 0.5f);
            Nodes.Stretch(rect);
        }

        /// <summary>Active or not. To pick them out itself, a script would have PuerTS wrap every picture too.</summary>
        [Preserve]
        public Graphic[] LabelsUnder(GameObject node)
        {
            node.GetComponentsInChildren(true, graphics);
            return graphics.FindAll(IsLabel).ToArray();
        }

        // By name, since TextMeshPro's labels share only that with uGUI's, and a project may lack them.
        bool IsLabel(Graphic graphic)
        {
            var type = graphic.GetType();
            if (!hasText.TryGetValue(type, out var isLabel))
                hasText.Add(type, isLabel = type.GetMethod("get_text", Type.EmptyTypes) != null);
            return isLabel;
        }
    }
}
