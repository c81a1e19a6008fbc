import { Component, GameObject, type Transform } from '../engine/objects';
import { RectTransform } from '../engine/rect-transform';
import { Color, Vector2, Vector3 } from '../engine/structs';
import { Button, Image } from '../engine/ui';
import { world } from '../world';

/** Marks an input blocker or a backdrop: nothing drawn beneath it can be clicked. */
export class Shield extends Component {}

/** `UiBridge.cs`. */
export class UiBridge {
  readonly Root = new GameObject('Canvas', RectTransform).transform as RectTransform;

  constructor() {
    const { width, height } = world().screen;
    this.Root.sizeDelta = new Vector2(width, height);
  }

  CreateNode(name: string, parent: Transform): RectTransform {
    const node = new GameObject(name, RectTransform).transform as RectTransform;
    node.SetParent(parent);
    stretch(node);
    return node;
  }

  CreateShield(name: string, parent: Transform, opacity: number): Button {
    const { gameObject } = this.CreateNode(name, parent);
    gameObject.$add(Image).color = new Color(0, 0, 0, opacity);
    gameObject.$add(Shield);
    return gameObject.$add(Button);
  }

  FitRoot(root: Transform): void {
    const { x, y, z } = root.localScale;
    if (x !== 0 || y !== 0 || z !== 0 || !(root instanceof RectTransform)) return;
    root.localScale = new Vector3(1, 1, 1);
    root.pivot = new Vector2(0.5, 0.5);
    stretch(root);
  }
}

function stretch(node: RectTransform): void {
  node.anchorMin = node.sizeDelta = node.anchoredPosition = new Vector2(0, 0);
  node.anchorMax = new Vector2(1, 1);
}
