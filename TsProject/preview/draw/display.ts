import type { GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import {
  Canvas,
  CanvasGroup,
  Graphic,
  Label,
  Mask,
  RectMask2D,
  screenCanvases,
  Selectable,
  TextInput,
} from '../../mock/engine/ui';
import { Placement } from '../../mock/engine/ui/placement';
import { surfacesOnScreen } from '../../mock/engine/ui/raycast';
import type { ScreenSize } from '../../mock/layout/scaler';
import type { Pair } from '../../mock/layout/sizes';
import { element, setAttribute, setChildren, setStyle, type Style } from '../dom';
import { enabledOn } from '../enabled-on';
import { colorOf, multiply, type Rgba } from './colors';
import type { Fonts } from './fonts';
import { addTints, describeControl } from './controls';
import { ImagePainter } from './image-painter';
import { LabelPainter } from './label-painter';
import type { Painter } from './painter';
import type { Sprites } from './sprites';

/** A canvas that sorts by itself, and so is drawn apart from its parent and from its parent's masks. */
interface Sheet {
  readonly node: GameObject;
  /** What the canvas groups above it leave. */
  readonly alpha: number;
}

/** What an object is drawn in. */
interface Frame {
  /** The top left of the parent's element, in the parent's space. */
  readonly corner: Pair;
  readonly alpha: number;
  /** How many of the monitor's pixels a unit of the parent covers. */
  readonly density: number;
}

/** Keeps a tree of elements, one for each active GameObject, looking as the canvases would. */
export class Display {
  /** The object that a finger is on. */
  pressed: GameObject | undefined;
  /** The input field that had the focus when it last drew. */
  focused: TextInput | undefined;
  private readonly boxes = new WeakMap<GameObject, HTMLElement>();
  private readonly painters = new WeakMap<Graphic, Painter>();
  private readonly tints = new Map<Graphic, Rgba>();
  private readonly fieldLabels = new Set<Graphic | null>();
  private sheets: Sheet[] = [];
  private touchable = new Set<GameObject>();

  /** One CSS pixel inside `screen` is one pixel of the device. */
  constructor(
    private readonly screen: HTMLElement,
    private readonly sprites: Sprites,
    private readonly fonts: Fonts,
  ) {}

  draw({ width, height }: ScreenSize): void {
    const zoom = (devicePixelRatio * this.screen.getBoundingClientRect().width) / width;
    this.tints.clear();
    this.fieldLabels.clear();
    this.focused = undefined;
    this.touchable = new Set(
      surfacesOnScreen().flatMap(({ node, isTouchable }) => (isTouchable ? node : [])),
    );
    this.sheets = screenCanvases().map(({ gameObject }) => ({ node: gameObject, alpha: 1 }));
    const drawn: { box: HTMLElement; order: number }[] = [];
    // Drawing a sheet adds those inside it to the list.
    for (const { node, alpha } of this.sheets) {
      const frame = { corner: { x: 0, y: height }, alpha, density: zoom };
      const box = this.drawNode(node, Placement.between(node.transform), frame);
      drawn.push({ box, order: node.$find(Canvas)?.sortingOrder ?? 0 });
    }
    const boxes = drawn.sort((a, b) => a.order - b.order).map(({ box }) => box);
    setChildren(this.screen, boxes);
  }

  /** Where an object is on the page. */
  boundsOf(node: GameObject): DOMRect {
    return this.boxOf(node).getBoundingClientRect();
  }

  /** The element that a graphic is drawn in. */
  elementOf(graphic: Graphic): HTMLElement {
    return this.painterOf(graphic).element;
  }

  private drawNode(node: GameObject, placement: Placement, outer: Frame): HTMLElement {
    const { transform } = node;
    const rect = transform instanceof RectTransform ? transform : undefined;
    const size = rect?.$size ?? { x: 0, y: 0 };
    const corner = { x: rect?.$startOn('x') ?? 0, y: (rect?.$startOn('y') ?? 0) + size.y };
    const [a, b, c, d] = placement.matrix;
    const density = outer.density * Math.max(Math.hypot(a, b), Math.hypot(c, d));
    const group = enabledOn(node, CanvasGroup);
    const alpha = (group?.ignoreParentGroups ? 1 : outer.alpha) * (group?.alpha ?? 1);
    const box = this.boxOf(node);
    const control = enabledOn(node, Selectable);
    const graphic = enabledOn(node, Graphic);
    if (control) addTints(control, node === this.pressed, this.tints);
    if (control instanceof TextInput) this.fieldLabels.add(control.textComponent);
    if (control instanceof TextInput && control.isFocused) this.focused = control;
    describeControl(box, control);
    setAttribute(box, 'data-name', node.name);

    const children = graphic ? [this.drawGraphic(graphic, alpha, size, density)] : [];
    for (const { gameObject: child } of transform.$children) {
      const canvas = child.$find(Canvas);
      if (!child.$active || canvas?.enabled === false) continue;
      if (canvas?.overrideSorting) this.sheets.push({ node: child, alpha });
      else children.push(this.drawNode(child, Placement.of(child.transform), { corner, alpha, density }));
    }
    setChildren(box, children);

    // A page's y runs downwards.
    const at = placement.apply(corner);
    setStyle(box, {
      width: `${Math.max(size.x, 0)}px`,
      height: `${Math.max(size.y, 0)}px`,
      transform: `matrix(${a}, ${-b}, ${-c}, ${d}, ${at.x - outer.corner.x}, ${outer.corner.y - at.y})`,
      ...this.clipOf(node, graphic),
    });
    return box;
  }

  private drawGraphic(graphic: Graphic, alpha: number, size: Pair, density: number): HTMLElement {
    const painter = this.painterOf(graphic);
    const mask = enabledOn(graphic.gameObject, Mask);
    const tint = this.tints.get(graphic);
    const color = tint ? multiply(colorOf(graphic), tint) : colorOf(graphic);
    const isHidden = mask && !mask.showMaskGraphic;
    if (painter instanceof LabelPainter) painter.isEdited = graphic === this.focused?.textComponent;
    painter.paint(multiply(color, { r: 1, g: 1, b: 1, a: isHidden ? 0 : alpha }), size, density);
    setStyle(painter.element, { pointerEvents: this.touchable.has(graphic.gameObject) ? 'auto' : 'none' });
    painter.element.classList.toggle('in-field', this.fieldLabels.has(graphic));
    return painter.element;
  }

  private clipOf(node: GameObject, graphic: Graphic | undefined): Style {
    const stencil = graphic && enabledOn(node, Mask) && this.painterOf(graphic);
    return {
      overflow: stencil || enabledOn(node, RectMask2D) ? 'clip' : '',
      // A graphic that is wholly clear writes nothing to the stencil.
      clipPath: stencil && graphic.color.a === 0 ? 'inset(50%)' : '',
      mask: stencil instanceof ImagePainter ? stencil.mask : '',
    };
  }

  private boxOf(node: GameObject): HTMLElement {
    const known = this.boxes.get(node);
    if (known) return known;
    const box = element('div', 'node');
    this.boxes.set(node, box);
    return box;
  }

  private painterOf(graphic: Graphic): Painter {
    const known = this.painters.get(graphic);
    if (known) return known;
    const painter =
      graphic instanceof Label
        ? new LabelPainter(graphic, this.fonts)
        : new ImagePainter(graphic, this.sprites);
    this.painters.set(graphic, painter);
    return painter;
  }
}
