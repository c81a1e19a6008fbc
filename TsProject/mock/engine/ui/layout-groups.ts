import { asFields } from '../../../prefabs/model';
import { csEnum, CsObject } from '../../interop/strict';
import { Bool, Float, instanceOf, Int, type Kind } from '../../interop/values';
import { arrangeGrid, type Grid, type GridTrack, measureGrid } from '../../layout/grid';
import { arrangeLinear, type LinearChild, type LinearTrack, measureLinear } from '../../layout/linear';
import { sizesOf } from '../../layout/rebuild';
import { AXES, type Axis, type Claim, type Span, type Track } from '../../layout/sizes';
import { world } from '../../world';
import { atLeast, saved } from '../properties';
import type { RectTransform } from '../rect-transform';
import { Vector2, Vector2Value } from '../structs';
import { defineWatched, LayoutBehaviour } from './layout-behaviour';
import { defineClaims, LayoutElement } from './layout-element';
import { alignmentOn } from './text-enums';

/** As in Unity, changing one side of a group's padding does not make the group lay out again. */
export class RectOffset extends CsObject {
  declare left: number;
  declare right: number;
  declare top: number;
  declare bottom: number;

  static {
    for (const side of ['left', 'right', 'top', 'bottom'])
      Object.defineProperty(this.prototype, side, { writable: true });
  }

  constructor(left = 0, right = 0, top = 0, bottom = 0) {
    super();
    for (const [side, size] of Object.entries({ left, right, top, bottom }))
      Reflect.set(this, side, Int.take(size, 'RectOffset'));
  }

  get horizontal(): number {
    return this.left + this.right;
  }

  get vertical(): number {
    return this.top + this.bottom;
  }

  override $copy(): RectOffset {
    return new RectOffset(this.left, this.right, this.top, this.bottom);
  }
}

const PaddingValue: Kind<RectOffset | undefined> = {
  take: (value, where) => instanceOf(RectOffset, value, where),
  read: (field) =>
    new RectOffset(
      ...['Left', 'Right', 'Top', 'Bottom'].map((side) => Number(asFields(field)[`m_${side}`] ?? 0)),
    ),
};

/** A game's own script may extend it. That C# does not run here, so such a group claims and places nothing. */
export class LayoutGroup extends LayoutBehaviour {
  /** As they were last measured. */
  private readonly $claims: Record<Axis, Claim> = {
    x: { min: 0, preferred: 0 },
    y: { min: 0, preferred: 0 },
  };
  private readonly $markLater = (): void => {
    if (!this.$isDestroyed) this.$mark();
  };

  declare childAlignment: number;
  declare $padding: RectOffset | undefined;

  static {
    defineWatched(this, {
      childAlignment: saved(Int, 'm_ChildAlignment', 0),
      $padding: saved(PaddingValue, 'm_Padding', undefined),
    });
    defineClaims(this);
  }

  get padding(): RectOffset {
    return this.$padding ?? (this.$state.$padding = new RectOffset());
  }

  set padding(padding: RectOffset) {
    this.$padding = PaddingValue.take(padding, 'LayoutGroup.padding');
  }

  $arrange?(axis: Axis): void;
  protected $total?(axis: Axis): Claim;

  $claim(axis: Axis): Claim {
    return this.$claims[axis];
  }

  $measure(axis: Axis): void {
    this.$claims[axis] = this.$total?.(axis) ?? {};
  }

  override $onChange(): void {
    const { layout } = world();
    if (layout.isRebuilding) layout.nextFrame.add(this.$markLater);
    else super.$onChange();
  }

  $onResize(): void {
    if (!this.$rect.$layoutParent?.$has('$arrange')) this.$onChange();
  }

  $onChildResize(): void {
    if (!world().layout.isRebuilding) this.$onChange();
  }

  protected get $members(): RectTransform[] {
    return this.$rect.$layoutChildren.filter(({ gameObject }) => {
      const elements = gameObject.$components.filter((part) => part instanceof LayoutElement);
      return elements.length === 0 || elements.some((element) => !element.ignoreLayout);
    });
  }

  protected $track(axis: Axis, spacing: number): Track {
    const { left, right, top, bottom } = this.padding;
    const [before, after] = axis === 'x' ? [left, right] : [top, bottom];
    return { before, after, spacing, alignment: alignmentOn(axis, this.childAlignment) };
  }
}

/** A group anchors its children to its top left. */
function place(child: RectTransform, axis: Axis, { start, size }: Span, scale = 1): void {
  const pivot = child.$get('pivot')[axis];
  child.$setPoint('anchorMin', 0, 1);
  child.$setPoint('anchorMax', 0, 1);
  child.$set('sizeDelta', axis, size);
  child.$set(
    'anchoredPosition',
    axis,
    axis === 'x' ? start + size * scale * pivot : -start - size * scale * (1 - pivot),
  );
}

export class HorizontalOrVerticalLayoutGroup extends LayoutGroup {
  declare spacing: number;
  declare reverseArrangement: boolean;
  declare childControlWidth: boolean;
  declare childControlHeight: boolean;
  declare childForceExpandWidth: boolean;
  declare childForceExpandHeight: boolean;
  declare childScaleWidth: boolean;
  declare childScaleHeight: boolean;

  static {
    defineWatched(this, {
      spacing: saved(Float, 'm_Spacing', 0),
      reverseArrangement: saved(Bool, 'm_ReverseArrangement', false),
      childControlWidth: saved(Bool, 'm_ChildControlWidth', true),
      childControlHeight: saved(Bool, 'm_ChildControlHeight', true),
      childForceExpandWidth: saved(Bool, 'm_ChildForceExpandWidth', true),
      childForceExpandHeight: saved(Bool, 'm_ChildForceExpandHeight', true),
      childScaleWidth: saved(Bool, 'm_ChildScaleWidth', false),
      childScaleHeight: saved(Bool, 'm_ChildScaleHeight', false),
    });
  }

  /** Unknown for a game's own script. */
  protected get $mainAxis(): Axis | undefined {
    return undefined;
  }

  override $arrange(axis: Axis): void {
    if (!this.$mainAxis) return;
    const members = this.reverseArrangement ? this.$members.reverse() : this.$members;
    const children = this.$describe(members, axis);
    arrangeLinear(this.$line(axis), this.$rect.$sizeOn(axis), children).forEach((span, index) =>
      place(members[index] as RectTransform, axis, span, children[index]?.scale),
    );
  }

  protected override $total(axis: Axis): Claim {
    return this.$mainAxis ? measureLinear(this.$line(axis), this.$describe(this.$members, axis)) : {};
  }

  private $line(axis: Axis): LinearTrack {
    const forcesExpand = axis === 'x' ? this.childForceExpandWidth : this.childForceExpandHeight;
    return { ...this.$track(axis, this.spacing), isMain: axis === this.$mainAxis, forcesExpand };
  }

  private $describe(members: readonly RectTransform[], axis: Axis): LinearChild[] {
    const controlsSize = axis === 'x' ? this.childControlWidth : this.childControlHeight;
    const usesScale = axis === 'x' ? this.childScaleWidth : this.childScaleHeight;
    return members.map((child) => ({
      wants: controlsSize ? sizesOf(child, axis) : child.$get('sizeDelta')[axis],
      scale: usesScale ? child.localScale[axis] : 1,
    }));
  }
}

export class HorizontalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
  protected override get $mainAxis(): Axis {
    return 'x';
  }
}

export class VerticalLayoutGroup extends HorizontalOrVerticalLayoutGroup {
  protected override get $mainAxis(): Axis {
    return 'y';
  }
}

const GRID = 'UnityEngine.UI.GridLayoutGroup';
export const GRID_ENUMS = {
  Axis: csEnum(`${GRID}.Axis`, { Horizontal: 0, Vertical: 1 }),
  Constraint: csEnum(`${GRID}.Constraint`, { Flexible: 0, FixedColumnCount: 1, FixedRowCount: 2 }),
  Corner: csEnum(`${GRID}.Corner`, { UpperLeft: 0, UpperRight: 1, LowerLeft: 2, LowerRight: 3 }),
};

export class GridLayoutGroup extends LayoutGroup {
  declare cellSize: Vector2;
  declare spacing: Vector2;
  declare startCorner: number;
  declare startAxis: number;
  declare constraint: number;
  declare constraintCount: number;

  static {
    defineWatched(this, {
      cellSize: saved(Vector2Value, 'm_CellSize', new Vector2(100, 100)),
      spacing: saved(Vector2Value, 'm_Spacing', Vector2.zero),
      startCorner: saved(Int, 'm_StartCorner', 0),
      startAxis: saved(Int, 'm_StartAxis', 0),
      constraint: saved(Int, 'm_Constraint', 0),
      constraintCount: saved(atLeast(1, Int), 'm_ConstraintCount', 2),
    });
  }

  /** Where a cell goes may depend on the grid's height, so on the first axis it only gets its size. */
  override $arrange(axis: Axis): void {
    const { $members, $grid } = this;
    if (axis === 'x') {
      for (const child of $members) {
        place(child, 'x', { start: 0, size: $grid.x.cell });
        child.$set('sizeDelta', 'y', $grid.y.cell);
      }
      return;
    }
    for (const each of AXES)
      arrangeGrid($grid, each, $members.length, this.$rect.$size).forEach((span, index) =>
        place($members[index] as RectTransform, each, span),
      );
  }

  protected override $total(axis: Axis): Claim {
    return measureGrid(this.$grid, axis, this.$members.length, this.$rect.$sizeOn('x'));
  }

  private get $grid(): Grid {
    // The constraint that fixes an axis, and the bit of the start corner that reverses it, are the same number.
    const trackOn = (axis: Axis, code: number): GridTrack => ({
      ...this.$track(axis, this.spacing[axis]),
      cell: this.cellSize[axis],
      fixedCount: this.constraint === code ? Math.max(this.constraintCount, 1) : undefined,
      isReversed: (this.startCorner & code) !== 0,
    });
    return { x: trackOn('x', 1), y: trackOn('y', 2), startAxis: AXES[this.startAxis] ?? 'x' };
  }
}
