// Joins a prefab's layout group to the arithmetic of `linear.ts` and `grid.ts`.
import type { RectTransform } from '../../mock/engine/rect-transform';
import { Vector2 } from '../../mock/engine/structs';
import { GridLayoutGroup, type LayoutGroup, VerticalLayoutGroup } from '../../mock/engine/ui/layout';
import { savedFlag, savedNumber } from '../saved';
import { arrangeGrid, type Grid, type GridTrack, measureGrid } from './grid';
import { arrangeLinear, type LinearChild, type LinearTrack, measureLinear } from './linear';
import type { Axis, Claim, Sizes, Span, Track } from './sizes';

/** How Unity's field names end for each axis. */
export const EXTENT = { x: 'Width', y: 'Height' } as const;

/** One group on one axis. */
export interface Arrangement {
  measure(): Claim;
  apply(): void;
}

export function arrangementOf(
  group: LayoutGroup,
  children: readonly RectTransform[],
  axis: Axis,
  sizesOf: (child: RectTransform) => Sizes,
): Arrangement {
  const room = (): Vector2 => (group.transform as RectTransform).rect.size;
  if (group instanceof GridLayoutGroup) {
    const grid = gridOf(group);
    return {
      measure: () => measureGrid(grid, axis, children.length, room().x),
      apply: () =>
        arrangeGrid(grid, axis, children.length, room()).forEach((span, index) =>
          place(children[index] as RectTransform, axis, span, 1),
        ),
    };
  }
  const track = linearTrackOf(group, axis);
  const controlsSize = savedFlag(group, `m_ChildControl${EXTENT[axis]}`, true);
  const usesScale = savedFlag(group, `m_ChildScale${EXTENT[axis]}`);
  const ordered = savedFlag(group, 'm_ReverseArrangement') ? children.toReversed() : children;
  const items = ordered.map((child): LinearChild => ({
    wants: controlsSize ? sizesOf(child) : child.sizeDelta[axis],
    scale: usesScale ? child.localScale[axis] : 1,
  }));
  return {
    measure: () => measureLinear(track, items),
    apply: () =>
      arrangeLinear(track, room()[axis], items).forEach((span, index) =>
        place(ordered[index] as RectTransform, axis, span, (items[index] as LinearChild).scale),
      ),
  };
}

function trackOf(group: LayoutGroup, axis: Axis, spacingPath: string): Track {
  const anchor = savedNumber(group, 'm_ChildAlignment');
  return {
    before: savedNumber(group, `m_Padding.m_${axis === 'x' ? 'Left' : 'Top'}`),
    after: savedNumber(group, `m_Padding.m_${axis === 'x' ? 'Right' : 'Bottom'}`),
    spacing: savedNumber(group, spacingPath),
    alignment: (axis === 'x' ? anchor % 3 : Math.floor(anchor / 3)) / 2,
  };
}

function linearTrackOf(group: LayoutGroup, axis: Axis): LinearTrack {
  return {
    ...trackOf(group, axis, 'm_Spacing'),
    isMain: group instanceof VerticalLayoutGroup === (axis === 'y'),
    forcesExpand: savedFlag(group, `m_ChildForceExpand${EXTENT[axis]}`, true),
  };
}

function gridOf(group: LayoutGroup): Grid {
  // The constraint that fixes an axis, and the bit of the start corner that reverses it, are the same number.
  const gridTrackOf = (axis: Axis, code: number): GridTrack => ({
    ...trackOf(group, axis, `m_Spacing.${axis}`),
    cell: savedNumber(group, `m_CellSize.${axis}`, 100),
    fixedCount:
      savedNumber(group, 'm_Constraint') === code
        ? Math.max(1, savedNumber(group, 'm_ConstraintCount', 2))
        : undefined,
    isReversed: (savedNumber(group, 'm_StartCorner') & code) !== 0,
  });
  const startAxis = savedFlag(group, 'm_StartAxis') ? 'y' : 'x';
  return { x: gridTrackOf('x', 1), y: gridTrackOf('y', 2), startAxis };
}

/** A group anchors its children to its top left. */
function place(child: RectTransform, axis: Axis, { start, size }: Span, scale: number): void {
  const pivot = child.pivot[axis];
  const position = axis === 'x' ? start + size * scale * pivot : -start - size * scale * (1 - pivot);
  child.anchorMin = child.anchorMax = new Vector2(0, 1);
  child.$set('sizeDelta', axis, size);
  child.$set('anchoredPosition', axis, position);
}
