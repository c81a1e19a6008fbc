import type { GameObject } from '../../mock/engine/objects';
import { RectTransform } from '../../mock/engine/rect-transform';
import { Canvas, CanvasGroup, Graphic, Image, Label, Mask, RawImage, RectMask2D } from '../../mock/engine/ui';
import { type Box, boxOf, overlapOf, Placement } from '../../mock/engine/ui/placement';
import { AXES, byAxis } from '../../mock/layout/sizes';
import { enabledOn } from '../enabled-on';

/** Less than this cannot be seen. */
const FAINTEST = 0.02;
const MOST_NAMED = 6;
const INACTIVE = 'saved inactive or hidden';

/** What can be seen of a prefab: where it is, in pixels of the screen, or else why there is nothing. */
export interface Survey {
  readonly bounds?: Box;
  readonly reason?: string;
  /** Whether showing inactive objects would add a graphic. */
  readonly hasInactive: boolean;
}

export function survey(nodes: readonly GameObject[]): Survey {
  const sights = nodes.flatMap((node) => node.$find(Graphic) ?? []).map(sightOf);
  const hasInactive = sights.includes(INACTIVE);
  const boxes = sights.filter((sight) => typeof sight !== 'string');
  if (boxes.length > 0) return { bounds: boxes.reduce(around), hasInactive };
  if (sights.length === 0) return { reason: describeContents(nodes), hasInactive };
  const causes = sights.filter((sight) => typeof sight === 'string');
  const counts = [...new Set(causes)].map(
    (cause) => `${causes.filter((each) => each === cause).length} ${cause}`,
  );
  return { reason: `None of its graphics can be seen: ${counts.join(', ')}.`, hasInactive };
}

/** Where a graphic shows, or why it does not. */
function sightOf(graphic: Graphic): Box | string {
  const node = graphic.gameObject;
  const above = node.transform.$lineage().map(({ gameObject }) => gameObject);
  if (above.some(isHidden)) return INACTIVE;
  if (!graphic.enabled) return 'disabled';
  if (!(graphic instanceof Label || graphic instanceof Image || graphic instanceof RawImage))
    return 'drawn by a script';
  if (graphic instanceof Label && !/[^\s\u200b]/.test(graphic.text ?? '')) return 'with no text';
  if (graphic.color.a < FAINTEST || enabledOn(node, Mask)?.showMaskGraphic === false) return 'transparent';
  const own = boundsOf(node, graphic instanceof Label ? inkOf(graphic) : undefined);
  if (!own || AXES.some((axis) => !(own.max[axis] > own.min[axis]))) return 'with no size';
  const masks = above.slice(1).filter((each) => enabledOn(each, Mask) ?? enabledOn(each, RectMask2D));
  const clips = masks.flatMap((mask) => boundsOf(mask) ?? []);
  return clips.reduce<Box | undefined>((box, clip) => box && overlapOf(box, clip), own) ?? 'outside a mask';
}

function isHidden(node: GameObject): boolean {
  const { x, y } = node.transform.localScale;
  return (
    !node.$active ||
    x * y === 0 ||
    node.$find(Canvas)?.enabled === false ||
    enabledOn(node, CanvasGroup)?.alpha === 0
  );
}

function boundsOf({ transform }: GameObject, part?: Box): Box | undefined {
  if (!(transform instanceof RectTransform)) return undefined;
  const box = part ?? boxOf(transform);
  return box.min.x < box.max.x && box.min.y < box.max.y
    ? Placement.between(transform).bounds(box)
    : undefined;
}

/** Text may fill little of its rect, or run far over it. */
function inkOf(label: Label): Box {
  const { min, max } = boxOf(label.rectTransform);
  const { alignment, wraps } = label.$style;
  const wanted = label.$claim('x').preferred ?? 0;
  const size = {
    x: wraps ? Math.min(wanted, Math.max(max.x - min.x, 1)) : wanted,
    y: label.$claim('y').preferred ?? 0,
  };
  const share = { x: alignment.x, y: 1 - alignment.y };
  const start = byAxis((axis) => min[axis] + (max[axis] - min[axis] - size[axis]) * share[axis]);
  return { min: start, max: byAxis((axis) => start[axis] + size[axis]) };
}

function around(first: Box, second: Box): Box {
  return {
    min: byAxis((axis) => Math.min(first.min[axis], second.min[axis])),
    max: byAxis((axis) => Math.max(first.max[axis], second.max[axis])),
  };
}

function describeContents(nodes: readonly GameObject[]): string {
  const types = nodes.flatMap(({ $components }) =>
    $components.flatMap((part) => part.$serialized?.type ?? []),
  );
  const names = [
    ...new Set(types.map((type) => type.replace(/^.*\./, '').replace(/^MonoBehaviour$/, 'scripts'))),
  ].filter((name) => !name.endsWith('Transform'));
  const more = names.length > MOST_NAMED ? ' and more' : '';
  const contents =
    names.length === 0 ? 'only empty objects' : `${names.slice(0, MOST_NAMED).join(', ')}${more}`;
  return `It has no image or text of the UI, and the preview draws nothing else. It holds ${contents}.`;
}
