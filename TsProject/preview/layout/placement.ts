import type { Transform } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import type { Axis, Pair } from './sizes';

/** A box in its parent's, rightwards and upwards. */
export interface Placement {
  readonly size: Pair;
  /** From the box's bottom left. */
  readonly pivot: Pair;
  /** Of the pivot, from the parent's bottom left. */
  readonly position: Pair;
}

const NOTHING = { x: 0, y: 0 };

function byAxis(valueOn: (axis: Axis) => number): Pair {
  return { x: valueOn('x'), y: valueOn('y') };
}

/** The mock's `rect` and `localPosition` walk up the tree, which is too slow for every object on every frame. */
export function placeIn(parent: Placement, transform: Transform): Placement {
  if (!(transform instanceof RectTransform)) {
    const { localPosition } = transform;
    const position = byAxis((axis) => parent.pivot[axis] + localPosition[axis]);
    return { size: NOTHING, pivot: NOTHING, position };
  }
  const { anchorMin, anchorMax, anchoredPosition, sizeDelta, pivot } = transform;
  const span = byAxis((axis) => parent.size[axis] * (anchorMax[axis] - anchorMin[axis]));
  const size = byAxis((axis) => span[axis] + sizeDelta[axis]);
  return {
    size,
    pivot: byAxis((axis) => size[axis] * pivot[axis]),
    position: byAxis(
      (axis) => parent.size[axis] * anchorMin[axis] + span[axis] * pivot[axis] + anchoredPosition[axis],
    ),
  };
}

/** For a canvas that is drawn straight on the screen, whatever is above it. */
export function placeOnScreen(transform: RectTransform): Placement {
  const { rect, position } = transform;
  return { size: rect.size, pivot: { x: -rect.x, y: -rect.y }, position };
}
