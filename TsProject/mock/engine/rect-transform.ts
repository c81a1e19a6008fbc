import { Transform } from './objects';
import type { Serialized } from './serialized';
import { copyOf, Rect, Vector2, Vector3 } from './structs';

type Axis = 'x' | 'y';
type Point = 'anchorMin' | 'anchorMax' | 'pivot' | 'sizeDelta' | 'anchoredPosition';

/** Sizes follow from anchors alone: no layout group runs here. */
export class RectTransform extends Transform {
  static readonly Axis = { Horizontal: 0, Vertical: 1 };
  static readonly Edge = { Left: 0, Right: 1, Top: 2, Bottom: 3 };

  override readonly $state = {
    localScale: new Vector3(1, 1, 1),
    anchorMin: new Vector2(0.5, 0.5),
    anchorMax: new Vector2(0.5, 0.5),
    pivot: new Vector2(0.5, 0.5),
    sizeDelta: new Vector2(100, 100),
    anchoredPosition: new Vector2(),
  };

  declare anchorMin: Vector2;
  declare anchorMax: Vector2;
  declare pivot: Vector2;
  declare sizeDelta: Vector2;
  declare anchoredPosition: Vector2;

  static {
    for (const point of ['anchorMin', 'anchorMax', 'pivot', 'sizeDelta', 'anchoredPosition'] as const) {
      Object.defineProperty(this.prototype, point, {
        configurable: true,
        get(this: RectTransform) {
          return copyOf(this.native(this.$state)[point]);
        },
        set(this: RectTransform, value: Vector2) {
          this.native(this.$state)[point] = copyOf(value);
        },
      });
    }
  }

  get rect(): Rect {
    const { pivot, sizeDelta } = this.native(this.$state);
    const width = this.$span('x') + sizeDelta.x;
    const height = this.$span('y') + sizeDelta.y;
    return new Rect(-width * pivot.x, -height * pivot.y, width, height);
  }

  SetSizeWithCurrentAnchors(axisIndex: number, size: number): void {
    const axis = axisIndex === RectTransform.Axis.Horizontal ? 'x' : 'y';
    this.$set('sizeDelta', axis, size - this.$span(axis));
  }

  SetInsetAndSizeFromParentEdge(edge: number, inset: number, size: number): void {
    const { Left, Right, Top } = RectTransform.Edge;
    const axis = edge === Left || edge === Right ? 'x' : 'y';
    const side = edge === Right || edge === Top ? 1 : 0;
    this.$set('anchorMin', axis, side);
    this.$set('anchorMax', axis, side);
    this.$set('sizeDelta', axis, size);
    this.$set('anchoredPosition', axis, (side ? -inset : inset) + size * (this.pivot[axis] - side));
  }

  override $read(fields: Serialized): void {
    super.$read(fields);
    this.anchorMin = fields.vector2('m_AnchorMin', this.anchorMin);
    this.anchorMax = fields.vector2('m_AnchorMax', this.anchorMax);
    this.pivot = fields.vector2('m_Pivot', this.pivot);
    this.sizeDelta = fields.vector2('m_SizeDelta', this.sizeDelta);
    this.anchoredPosition = fields.vector2('m_AnchoredPosition', this.anchoredPosition);
  }

  private $set(point: Point, axis: Axis, value: number): void {
    this[point] = Object.assign(this[point], { [axis]: value });
  }

  /** The distance between the anchors. */
  private $span(axis: Axis): number {
    let span = 0;
    let size = 0;
    for (const node of this.$lineage().reverse()) {
      if (!(node instanceof RectTransform)) continue;
      span = size * (node.$state.anchorMax[axis] - node.$state.anchorMin[axis]);
      size = span + node.$state.sizeDelta[axis];
    }
    return span;
  }
}
