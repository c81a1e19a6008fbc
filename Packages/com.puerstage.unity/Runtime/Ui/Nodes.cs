using UnityEngine;

namespace PuerStage
{
    static class Nodes
    {
        /// <summary>An empty node that fills <paramref name="parent"/>, as its last child.</summary>
        public static RectTransform Create(string name, Transform parent)
        {
            var node = new GameObject(name, typeof(RectTransform)) { layer = parent.gameObject.layer };
            var rect = (RectTransform)node.transform;
            rect.SetParent(parent, false);
            Stretch(rect);
            return rect;
        }

        public static void Stretch(RectTransform rect)
        {
            rect.anchorMin = Vector2.zero;
            rect.anchorMax = Vector2.one;
            rect.sizeDelta = Vector2.zero;
            rect.anchoredPosition = Vector2.zero;
        }
    }
}
