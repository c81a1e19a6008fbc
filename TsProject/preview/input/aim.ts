// Where the mouse points. The game's touches, the picker and the recorder must agree on it.
import { lineageOf } from '../../mock/driver/touch';
import type { GameObject } from '../../mock/engine/objects';
import { ScrollRect } from '../../mock/engine/ui';
import type { Pair } from '../../mock/layout/sizes';
import { byId } from '../dom';
import type { PreviewUnity } from '../preview-unity';
import { enabledOn } from '../enabled-on';

/** In pixels of the page. A press that moves less is still a click. */
const DRAG_THRESHOLD = 5;

export function isDrag(from: MouseEvent, to: MouseEvent): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) >= DRAG_THRESHOLD;
}

/** Pixels of the device to one of the page. */
export function zoomOf(unity: PreviewUnity): number {
  return unity.screen.width / byId('screen').getBoundingClientRect().width;
}

/** Where the mouse is, in the device's pixels from its bottom left. */
export function pixelOf({ x, y }: MouseEvent, unity: PreviewUnity): Pair {
  const { left, bottom } = byId('screen').getBoundingClientRect();
  const zoom = zoomOf(unity);
  return { x: (x - left) * zoom, y: (bottom - y) * zoom };
}

/** The one that scrolls when the mouse is over `node`. */
export function scrollRectAround(node: GameObject): ScrollRect | undefined {
  return lineageOf(node)
    .map((above) => enabledOn(above, ScrollRect))
    .find(Boolean);
}
