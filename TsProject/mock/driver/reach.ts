// Whether a finger could reach an object. No layout runs in the mock, so only a graphic that fills the screen
// is known to be in the way.
import { Shield } from '../bridge/ui';
import type { GameObject } from '../engine/objects';
import { RectTransform } from '../engine/rect-transform';
import { Canvas, CanvasGroup, Graphic, GraphicRaycaster, Selectable } from '../engine/ui';
import { activeUnder, pathOf } from './finder';

/** Why a player could not touch `target`, if they could not. */
export function obstacleTo(root: GameObject, target: GameObject): string | undefined {
  const hidden = lineageOf(target).find((node) => !node.activeSelf);
  if (hidden) return hidden === target ? 'it is inactive' : `'${pathOf(hidden)}', above it, is inactive`;

  const control = target.$find(Selectable);
  const lock = control?.$lockingGroup();
  if (control?.enabled === false) return 'its control is disabled';
  if (control?.interactable === false) return 'it is not interactable';
  if (lock) return `the CanvasGroup of '${pathOf(lock.gameObject)}' is not interactable`;

  const own = activeUnder(target);
  const surfaces = own.filter(isRaycastTarget);
  const surface = surfaces.find((node) => whyRaysMiss(node) === undefined);
  if (!surface) return surfaces[0] ? whyRaysMiss(surfaces[0]) : 'it has no Graphic with Raycast Target on';

  const drawn = activeUnder(root);
  const [order, index] = [sortingOrderOf(surface), drawn.indexOf(surface)];
  const cover = drawn.reverse().find((node, fromTop) => {
    if (!isRaycastTarget(node) || !coversScreen(root, node) || own.includes(node)) return false;
    const lead = sortingOrderOf(node) - order || drawn.length - 1 - fromTop - index;
    return lead > 0 && whyRaysMiss(node) === undefined;
  });
  if (!cover) return undefined;
  const cause = cover.name === 'InputBlocker' ? ', since a screen is loading or in transition' : '';
  return `it is under '${pathOf(cover)}'${cause}`;
}

export function lineageOf(node: GameObject): GameObject[] {
  return node.transform.$lineage().map(({ gameObject }) => gameObject);
}

function isRaycastTarget(node: GameObject): boolean {
  const graphic = node.$find(Graphic);
  return graphic !== undefined && graphic.enabled && graphic.raycastTarget;
}

function whyRaysMiss(surface: GameObject): string | undefined {
  const lineage = lineageOf(surface);
  const canvas = lineage.find((node) => node.$find(Canvas));
  if (!canvas) return 'it is under no Canvas';
  if (!canvas.$find(Canvas)?.enabled) return `the Canvas of '${pathOf(canvas)}' is disabled`;
  if (!canvas.$find(GraphicRaycaster)?.enabled)
    return `the Canvas of '${pathOf(canvas)}' has no GraphicRaycaster`;
  for (const node of lineage) {
    const group = node.$find(CanvasGroup);
    if (group?.enabled && !group.blocksRaycasts)
      return `the CanvasGroup of '${pathOf(node)}' lets touches through`;
    if ((group?.enabled && group.ignoreParentGroups) || node.$find(Canvas)?.overrideSorting) break;
  }
  return undefined;
}

function sortingOrderOf(node: GameObject): number {
  const canvases = lineageOf(node).map((above) => above.$find(Canvas));
  return canvases.find((canvas) => canvas?.overrideSorting)?.sortingOrder ?? 0;
}

function coversScreen(root: GameObject, node: GameObject): boolean {
  if (node.$find(Shield)) return true;
  return node.transform.$lineage().every((rect) => {
    if (!(rect instanceof RectTransform)) return false;
    const { anchorMin, anchorMax, offsetMin, offsetMax } = rect;
    const gaps = [anchorMin.x, anchorMin.y, 1 - anchorMax.x, 1 - anchorMax.y];
    gaps.push(offsetMin.x, offsetMin.y, -offsetMax.x, -offsetMax.y);
    return rect === root.transform || (gaps.every((gap) => gap <= 0) && rect.localScale.x >= 1);
  });
}
