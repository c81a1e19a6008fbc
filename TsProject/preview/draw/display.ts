import type { GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import {
  Canvas,
  CanvasGroup,
  Graphic,
  GraphicRaycaster,
  Label,
  Selectable,
  TextInput,
} from '../../mock/engine/ui';
import { Mask, RectMask2D } from '../../mock/engine/ui/layout';
import { element, setAttribute, setChildren, setStyle, type Style } from '../dom';
import { layOut } from '../layout/lay-out';
import { placeIn, type Placement, placeOnScreen } from '../layout/placement';
import type { ScreenSize } from '../layout/scaler';
import type { Pair } from '../layout/sizes';
import { enabledOn, type Rgba, savedFlag } from '../saved';
import { addTints, describeControl, multiply } from './controls';
import { ImagePainter } from './image-painter';
import { LabelPainter } from './label-painter';
import type { Painter } from './painter';
import type { Sprites } from './sprites';

/** What an object gets from those above it. */
interface Inherited {
  readonly alpha: number;
  /** Whether its canvas groups let touches land, and whether its canvas looks for any. */
  readonly blocksRaycasts: boolean;
  readonly hasRaycaster: boolean;
}

/** A canvas that sorts by itself, and so is drawn apart from its parent and from its parent's masks. */
interface Sheet {
  readonly node: GameObject;
  readonly inherited: Inherited;
}

/** Where an object is drawn. */
interface Pose extends Placement {
  readonly scale: Pair;
  readonly parentHeight: number;
  /** How many of the monitor's pixels a unit of the parent covers. */
  readonly parentDensity: number;
}

const UNAFFECTED: Inherited = { alpha: 1, blocksRaycasts: true, hasRaycaster: false };

/** Keeps a tree of elements, one for each active GameObject, looking as the canvases would. */
export class Display {
  /** The object that a finger is on. */
  pressed: GameObject | undefined;
  /** The input field that had the focus when it last drew. */
  focused: TextInput | undefined;
  private readonly boxes = new WeakMap<GameObject, HTMLElement>();
  private readonly owners = new WeakMap<Element, GameObject>();
  private readonly painters = new WeakMap<Graphic, Painter>();
  private readonly tints = new Map<Graphic, Rgba>();
  private sheets: Sheet[] = [];

  /** One CSS pixel inside `screen` is one pixel of the device. */
  constructor(
    private readonly screen: HTMLElement,
    private readonly sprites: Sprites,
  ) {}

  draw(canvases: readonly GameObject[], { width, height }: ScreenSize): void {
    for (const canvas of canvases)
      layOut(canvas, (graphic, axis) => this.painterOf(graphic).preferredSize(axis));
    const zoom = (devicePixelRatio * this.screen.getBoundingClientRect().width) / width;
    this.tints.clear();
    this.focused = undefined;
    this.sheets = canvases.map((node) => ({ node, inherited: UNAFFECTED }));
    const drawn: { box: HTMLElement; order: number }[] = [];
    // Drawing a sheet adds those inside it to the list.
    for (const { node, inherited } of this.sheets) {
      const { transform } = node;
      if (!(transform instanceof RectTransform)) continue;
      const place = placeOnScreen(transform);
      const pose = { ...place, scale: transform.lossyScale, parentHeight: height, parentDensity: zoom };
      const box = this.drawNode(node, inherited, pose);
      drawn.push({ box, order: node.$find(Canvas)?.sortingOrder ?? 0 });
    }
    const boxes = drawn.sort((a, b) => a.order - b.order).map(({ box }) => box);
    setChildren(this.screen, boxes);
  }

  /** The object whose graphic a ray would hit at a point of the page. */
  objectAt(clientX: number, clientY: number): GameObject | undefined {
    const box = document.elementFromPoint(clientX, clientY)?.closest('.node');
    const node = box ? this.owners.get(box) : undefined;
    return node?.$isLive ? node : undefined;
  }

  /** Where an object is on the page. */
  boundsOf(node: GameObject): DOMRect {
    return this.boxOf(node).getBoundingClientRect();
  }

  private drawNode(node: GameObject, above: Inherited, pose: Pose): HTMLElement {
    const { transform } = node;
    const { size, pivot, position, scale } = pose;
    const density = pose.parentDensity * Math.max(Math.abs(scale.x), Math.abs(scale.y));
    const box = this.boxOf(node);
    const inherited = inherit(node, above);
    const control = enabledOn(node, Selectable);
    const graphic = enabledOn(node, Graphic);
    if (control) addTints(control, node === this.pressed, this.tints);
    if (control instanceof TextInput && control.isFocused) this.focused = control;
    describeControl(box, control);
    setAttribute(box, 'data-name', node.name);

    const children = graphic ? [this.drawGraphic(graphic, inherited, size, density)] : [];
    for (const { gameObject: child } of transform.$children) {
      const canvas = child.$find(Canvas);
      if (!child.$active || canvas?.enabled === false) continue;
      if (canvas?.overrideSorting) this.sheets.push({ node: child, inherited });
      else {
        const within = { scale: child.transform.localScale, parentHeight: size.y, parentDensity: density };
        children.push(this.drawNode(child, inherited, { ...placeIn(pose, child.transform), ...within }));
      }
    }
    setChildren(box, children);

    const pivotTop = size.y - pivot.y;
    const [left, top] = [position.x - pivot.x, pose.parentHeight - position.y - pivotTop];
    const { x, y, z } = transform.localEulerAngles;
    const rotation = x || y || z ? `rotateY(${y}deg) rotateX(${x}deg) rotate(${-z}deg)` : '';
    setStyle(box, {
      width: `${Math.max(size.x, 0)}px`,
      height: `${Math.max(size.y, 0)}px`,
      transformOrigin: `${pivot.x}px ${pivotTop}px`,
      transform: `translate(${left}px, ${top}px) ${rotation} scale(${scale.x}, ${scale.y})`,
      ...this.clipOf(node, graphic),
    });
    return box;
  }

  private drawGraphic(graphic: Graphic, inherited: Inherited, size: Pair, density: number): HTMLElement {
    const { alpha, blocksRaycasts, hasRaycaster } = inherited;
    const painter = this.painterOf(graphic);
    const mask = enabledOn(graphic.gameObject, Mask);
    const tint = this.tints.get(graphic);
    const color = tint ? multiply(graphic.color, tint) : graphic.color;
    const isHidden = mask && !savedFlag(mask, 'm_ShowMaskGraphic', true);
    painter.paint(multiply(color, { r: 1, g: 1, b: 1, a: isHidden ? 0 : alpha }), size, density);
    const isTarget = graphic.raycastTarget && blocksRaycasts && hasRaycaster;
    setStyle(painter.element, { pointerEvents: isTarget ? 'auto' : 'none' });
    painter.element.classList.toggle('editing', graphic === this.focused?.textComponent);
    return painter.element;
  }

  private clipOf(node: GameObject, graphic: Graphic | undefined): Style {
    const stencil = graphic && enabledOn(node, Mask) && this.painterOf(graphic);
    return {
      overflow: stencil || enabledOn(node, RectMask2D) ? 'clip' : '',
      mask: stencil instanceof ImagePainter ? stencil.mask : '',
    };
  }

  private boxOf(node: GameObject): HTMLElement {
    const known = this.boxes.get(node);
    if (known) return known;
    const box = element('div', 'node');
    this.boxes.set(node, box);
    this.owners.set(box, node);
    return box;
  }

  private painterOf(graphic: Graphic): Painter {
    const known = this.painters.get(graphic);
    if (known) return known;
    const painter =
      graphic instanceof Label ? new LabelPainter(graphic) : new ImagePainter(graphic, this.sprites);
    this.painters.set(graphic, painter);
    return painter;
  }
}

function inherit(node: GameObject, above: Inherited): Inherited {
  const group = enabledOn(node, CanvasGroup);
  const canvas = node.$find(Canvas);
  if (!group && !canvas) return above;
  const outer = group?.ignoreParentGroups ? UNAFFECTED : above;
  return {
    alpha: outer.alpha * (group?.alpha ?? 1),
    blocksRaycasts: (outer.blocksRaycasts || !!canvas?.overrideSorting) && (group?.blocksRaycasts ?? true),
    hasRaycaster: canvas ? enabledOn(node, GraphicRaycaster) !== undefined : above.hasRaycaster,
  };
}
