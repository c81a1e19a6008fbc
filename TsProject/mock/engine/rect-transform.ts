import { csEnum } from '../interop/strict';
import { Float, Int } from '../interop/values';
import { Transform } from './objects';
import { defineProperties, saved } from './properties';
import { Rect, Vector2, Vector2Value, Vector3, Vector3Value } from './structs';

type Axis = 'x' | 'y';
type Point = 'anchorMin' | 'anchorMax' | 'sizeDelta' | 'anchoredPosition';

const Axis = csEnum('UnityEngine.RectTransform.Axis', { Horizontal: 0, Vertical: 1 });
const Edge = csEnum('UnityEngine.RectTransform.Edge', { Left: 0, Right: 1, Top: 2, Bottom: 3 });
const MIDDLE = new Vector2(0.5, 0.5);

function byAxis(valueOn: (axis: Axis) => number): Vector2 {
  return new Vector2(valueOn('x'), valueOn('y'));
}

/** Sizes follow from anchors alone: no layout group runs here. */
export class RectTransform extends Transform {
  declare anchorMin: Vector2;
  declare anchorMax: Vector2;
  declare pivot: Vector2;
  declare sizeDelta: Vector2;
  declare anchoredPosition: Vector2;

  static {
    defineProperties(this, {
      anchorMin: saved(Vector2Value, 'm_AnchorMin', MIDDLE),
      anchorMax: saved(Vector2Value, 'm_AnchorMax', MIDDLE),
      pivot: saved(Vector2Value, 'm_Pivot', MIDDLE),
      sizeDelta: saved(Vector2Value, 'm_SizeDelta', new Vector2(100, 100)),
      anchoredPosition: saved(Vector2Value, 'm_AnchoredPosition', Vector2.zero),
    });
    // Here the local position is another view of the anchored one.
    Object.defineProperty(this.prototype, 'localPosition', {
      configurable: true,
      get(this: RectTransform) {
        const { x, y } = byAxis((axis) => this.$anchor(axis) + this.anchoredPosition[axis]);
        return new Vector3(x, y, (this.$state.localPosition as Vector3 | undefined)?.z ?? 0);
      },
      set(this: RectTransform, value: unknown) {
        const position = (this.$state.localPosition = Vector3Value.take(value, 'Transform.localPosition'));
        this.anchoredPosition = byAxis((axis) => position[axis] - this.$anchor(axis));
      },
    });
  }

  static get Axis(): typeof Axis {
    return Axis;
  }

  static get Edge(): typeof Edge {
    return Edge;
  }

  get rect(): Rect {
    const { pivot, sizeDelta } = this;
    const { x: width, y: height } = byAxis((axis) => this.$span(axis) + sizeDelta[axis]);
    return new Rect(0 - width * pivot.x, 0 - height * pivot.y, width, height);
  }

  get offsetMin(): Vector2 {
    return byAxis((axis) => this.anchoredPosition[axis] - this.sizeDelta[axis] * this.pivot[axis]);
  }

  set offsetMin(offset: Vector2) {
    this.$setOffsets(Vector2Value.take(offset, 'RectTransform.offsetMin'), this.offsetMax);
  }

  get offsetMax(): Vector2 {
    return byAxis((axis) => this.offsetMin[axis] + this.sizeDelta[axis]);
  }

  set offsetMax(offset: Vector2) {
    this.$setOffsets(this.offsetMin, Vector2Value.take(offset, 'RectTransform.offsetMax'));
  }

  SetSizeWithCurrentAnchors(axisIndex: number, size: number): void {
    const where = 'RectTransform.SetSizeWithCurrentAnchors';
    const axis = Int.take(axisIndex, where) === Axis.Horizontal ? 'x' : 'y';
    this.$set('sizeDelta', axis, Float.take(size, where) - this.$span(axis));
  }

  SetInsetAndSizeFromParentEdge(edge: number, inset: number, size: number): void {
    const where = 'RectTransform.SetInsetAndSizeFromParentEdge';
    const axis = Int.take(edge, where) <= Edge.Right ? 'x' : 'y';
    const side = edge === Edge.Right || edge === Edge.Top ? 1 : 0;
    const offset = Float.take(inset, where) * (side ? -1 : 1);
    this.$set('sizeDelta', axis, size);
    this.$set('anchorMin', axis, side);
    this.$set('anchorMax', axis, side);
    this.$set('anchoredPosition', axis, offset + size * (this.pivot[axis] - side));
  }

  $set(point: Point, axis: Axis, value: number): void {
    this[point] = Object.assign(this[point], { [axis]: value });
  }

  private $setOffsets(min: Vector2, max: Vector2): void {
    this.sizeDelta = byAxis((axis) => max[axis] - min[axis]);
    this.anchoredPosition = byAxis((axis) => min[axis] + this.sizeDelta[axis] * this.pivot[axis]);
  }

  /** The point in the parent that `anchoredPosition` is measured from. */
  private $anchor(axis: Axis): number {
    if (!(this.parent instanceof RectTransform)) return 0;
    const { min, size } = this.parent.rect;
    return min[axis] + size[axis] * this.anchorMin[axis] + this.$span(axis) * this.pivot[axis];
  }

  /** The distance between the anchors. Only the ancestors that it stretches with count. */
  private $span(axis: Axis): number {
    let span = 0;
    let share = this.anchorMax[axis] - this.anchorMin[axis];
    for (let above = this.parent; share !== 0 && above instanceof RectTransform; above = above.parent) {
      span += share * above.sizeDelta[axis];
      share *= above.anchorMax[axis] - above.anchorMin[axis];
    }
    return span;
  }
}
