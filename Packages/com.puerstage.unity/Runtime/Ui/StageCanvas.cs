using System;
using UnityEngine;
using UnityEngine.UI;

namespace PuerStage
{
    /// <summary>The Canvas that holds all that a game shows: an overlay of its own, or one nested in another's.</summary>
    sealed class StageCanvas
    {
        const int UiLayer = 5;

        readonly Canvas canvas;
        readonly SortingRange sorting;

        StageCanvas(GameObject node, SortingRange sorting)
        {
            this.sorting = sorting;
            canvas = node.AddComponent<Canvas>();
            node.AddComponent<GraphicRaycaster>();
            Ui = new UiBridge((RectTransform)node.transform, sorting);
        }

        public UiBridge Ui { get; }

        public bool IsDestroyed => canvas == null;

        public static StageCanvas Overlay(Transform host, Vector2 referenceResolution, SortingRange sorting)
        {
            var node = Nodes.Create("Canvas", host).gameObject;
            node.layer = UiLayer;
            var stage = new StageCanvas(node, sorting);
            stage.canvas.renderMode = RenderMode.ScreenSpaceOverlay;
            stage.canvas.sortingOrder = sorting?.Lowest ?? 0;
            var scaler = node.AddComponent<CanvasScaler>();
            scaler.uiScaleMode = CanvasScaler.ScaleMode.ScaleWithScreenSize;
            scaler.referenceResolution = referenceResolution;
            scaler.screenMatchMode = CanvasScaler.ScreenMatchMode.Expand;
            return stage;
        }

        public static StageCanvas Nested(RectTransform root, SortingRange sorting)
        {
            if (root.GetComponentInParent<Canvas>(true) == null)
                throw new InvalidOperationException(
                    $"The UI root '{root.name}' is under no Canvas. Move it under one, or set no root."
                );
            var node = Nodes.Create("Canvas", root).gameObject;
            var stage = new StageCanvas(node, sorting);
            // Backdrops and sliding screens reach beyond the root. This stops their pixels and their touches there.
            node.AddComponent<RectMask2D>();
            stage.KeepSorting();
            return stage;
        }

        /// <summary>Unity may ignore <c>overrideSorting</c> on an inactive Canvas, so it is set until it holds.</summary>
        public void KeepSorting()
        {
            if (sorting == null || canvas.overrideSorting || canvas.isRootCanvas)
                return;
            canvas.overrideSorting = true;
            canvas.sortingLayerID = canvas.rootCanvas.sortingLayerID;
            canvas.sortingOrder = sorting.Lowest;
        }

        public void Destroy()
        {
            if (!IsDestroyed)
                UnityEngine.Object.Destroy(canvas.gameObject);
        }
    }
}
