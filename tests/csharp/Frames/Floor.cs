using UnityEngine.Headless;

namespace PuerStage.Tests;

/// <summary>The same Unity calls as the script's, made directly and with no framework.</summary>
sealed class Floor(Meter meter)
{
    RectTransform root;

    public void Play()
    {
        meter.Figures["boot"] = meter.Frame(() =>
        {
            root = (RectTransform)new GameObject("Canvas", typeof(Canvas), typeof(CanvasScaler)).transform;
            root.GetComponent<CanvasScaler>().referenceResolution = new(1080, 1920);
            root.GetComponent<Canvas>().renderMode = RenderMode.ScreenSpaceOverlay;
            Show("UI/Login");
        });
        GameObject bag = null;
        List<Cost> Open() => meter.Frames(() => (bag = Show("UI/Equipment")).AddComponent<Bag>());
        meter.Figures["open first"] = Meter.Worst(Open());
        meter.Repeated(["open again", "open again, whole"], () =>
        {
            Object.DestroyImmediate(bag);
            var costs = Open();
            return [Meter.Worst(costs), Meter.Sum(costs)];
        });
        meter.Scrolling(GameObject.Find("Items").GetComponent<ScrollRect>().content);

        var each = new GameObject("Each frame").AddComponent<EachFrame>();
        var screen = (RectTransform)bag.transform;
        each.Work = () => screen.anchoredPosition = new(Time.time, 0);
        meter.Steady("slide");
        var group = bag.AddComponent<CanvasGroup>();
        each.Work = () => (screen.localScale, group.alpha) = (Vector3.one * Time.time, Time.time);
        meter.Steady("pop");

        var bars = Enumerable.Range(0, Monsters.Count).Select(_ => Nodes.Create("Bar", root)).ToArray();
        var fills = Array.ConvertAll(bars, bar => bar.gameObject.AddComponent<Image>());
        each.Work = () =>
        {
            for (var i = 0; i < bars.Length; i++)
            {
                var seen = Monsters.Camera.WorldToScreenPoint(Monsters.At(i).position + new Vector3(0, 2, 0));
                RectTransformUtility.ScreenPointToLocalPointInRectangle(
                    root,
                    new(seen.x, seen.y),
                    null,
                    out var point
                );
                bars[i].localPosition = new(point.x, point.y, 0);
                fills[i].fillAmount = Time.frameCount % 100 / 100f;
            }
        };
        meter.Steady("bars", Monsters.Walk);
    }

    GameObject Show(string key) => (GameObject)Object.Instantiate(Player.Assets[key], root, false);

    sealed class EachFrame : MonoBehaviour
    {
        internal Action Work;

        void Update() => Work();
    }

    /// <summary>The sample's grid of 120 items, from a ring of cells.</summary>
    sealed class Bag : MonoBehaviour
    {
        const int Lanes = 3;
        const int Items = 120;
        const float Stride = 340;

        readonly Cell[] cells = new Cell[6 * Lanes];
        RectTransform content;
        GameObject template;

        void Awake()
        {
            content = ((ScrollRect)GetComponentInChildren(typeof(ScrollRect))).content;
            content.SetInsetAndSizeFromParentEdge(RectTransform.Edge.Top, 0, Items / Lanes * Stride);
            template = content.GetChild(0).gameObject;
            template.SetActive(false);
        }

        void LateUpdate()
        {
            var (offset, view) = (content.anchoredPosition.y, ((RectTransform)content.parent).rect.height);
            var end = Math.Min(Items, (int)Math.Ceiling((offset + view) / Stride) * Lanes);
            for (var index = (int)(offset / Stride) * Lanes; index < end; index++)
                (cells[index % cells.Length] ??= new((GameObject)Instantiate(template, content, false))).Show(
                    index
                );
        }

        sealed class Cell(GameObject node)
        {
            readonly Text title = node.transform.Find("SellButton/NameText").GetComponent<Text>();
            readonly Text price = node.transform.Find("SellButton/PriceText").GetComponent<Text>();
            readonly Image gem = node.transform.Find("SellButton/Gem").GetComponent<Image>();
            readonly GameObject sword = node.transform.Find("SellButton/Gem/Sword").gameObject;
            readonly GameObject shield = node.transform.Find("SellButton/Gem/Shield").gameObject;
            int shown = -1;

            public void Show(int index)
            {
                if (index == shown)
                    return;
                shown = index;
                var rect = (RectTransform)node.transform;
                rect.SetInsetAndSizeFromParentEdge(RectTransform.Edge.Top, index / Lanes * Stride, 316);
                rect.SetInsetAndSizeFromParentEdge(RectTransform.Edge.Left, index % Lanes * Stride, 316);
                node.SetActive(true);
                (title.text, price.text) = ("Rusty Sword I", $"{index} gold");
                gem.color = index % 2 == 0 ? Color.red : Color.cyan;
                sword.SetActive(index % 2 == 0);
                shield.SetActive(index % 2 == 1);
            }
        }
    }
}
