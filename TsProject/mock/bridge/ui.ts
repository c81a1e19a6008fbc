import { GameObject, type Transform } from '../engine/objects';
import { RectTransform } from '../engine/rect-transform';
import { Color, Vector2, Vector3 } from '../engine/structs';
import { Button, Canvas, CanvasScaler, Graphic, GraphicRaycaster, Image, screenCanvases } from '../engine/ui';
import { RenderMode } from '../engine/ui/canvas';
import { Navigation, Selectable } from '../engine/ui/selectable';
import { CsArray } from '../interop/collections';
import { world } from '../world';
import { SelectionShield } from './selection-shield';

const UI_LAYER = 5;
/** Unity's `==` takes two vectors this near for the same. */
const NEGLIGIBLE = 1e-5;

/** `UiBridge.cs`. */
export class UiBridge {
  readonly Root = GameObject.$create('Canvas', RectTransform).transform as RectTransform;

  constructor() {
    this.Root.gameObject.layer = UI_LAYER;
    this.Root.gameObject.$add(Canvas).renderMode = RenderMode.ScreenSpaceOverlay;
    this.Root.gameObject.$add(CanvasScaler);
    this.Root.gameObject.$add(GraphicRaycaster);
    this.$fitScreen();
  }

  /** Has each canvas take the screen's size, and this one the project's setting. */
  $fitScreen(): void {
    this.Root.gameObject.$find(CanvasScaler)?.$follow(world().device.canvas);
    for (const canvas of screenCanvases()) canvas.$fitScreen();
  }

  CreateNode(name: string, parent: Transform): RectTransform {
    const node = GameObject.$create(name, RectTransform).transform as RectTransform;
    node.gameObject.layer = parent.gameObject.layer;
    node.$attachTo(parent);
    node.gameObject.$refresh();
    stretch(node);
    return node;
  }

  CreateShield(name: string, parent: Transform, opacity: number): Button {
    const { gameObject } = this.CreateNode(name, parent);
    gameObject.$add(Image).color = new Color(0, 0, 0, opacity);
    const button = gameObject.$add(Button);
    button.transition = Selectable.Transition.None;
    button.navigation = new Navigation(Navigation.Mode.None);
    gameObject.$add(SelectionShield).$guard(this.Root);
    return button;
  }

  FitRoot(root: Transform): void {
    const { x, y, z } = root.localScale;
    if (Math.hypot(x, y, z) >= NEGLIGIBLE || !(root instanceof RectTransform)) return;
    root.localScale = new Vector3(1, 1, 1);
    root.pivot = new Vector2(0.5, 0.5);
    stretch(root);
  }

  LabelsUnder(node: GameObject): CsArray<Graphic> {
    const labels = node.$subtree().map((each) => each.$find(Graphic));
    return new CsArray(
      Graphic,
      labels.filter((graphic): graphic is Graphic => graphic !== undefined && 'text' in graphic),
    );
  }
}

function stretch(node: RectTransform): void {
  node.anchorMin = node.sizeDelta = node.anchoredPosition = new Vector2(0, 0);
  node.anchorMax = new Vector2(1, 1);
}
