// How a script asks what lies under a point.
import { CsList } from '../../interop/collections';
import { instanceOf } from '../../interop/values';
import { EventSystem, PointerEventData } from '../event-system';
import { GraphicRaycaster } from './canvas';
import { surfacesOnScreen } from './raycast';
import { RaycastResult } from './raycast-result';

type Results = CsList<RaycastResult>;

/** The topmost first. */
function addHits(
  eventData: PointerEventData,
  results: Results,
  where: string,
  only?: GraphicRaycaster,
): void {
  const { position } = instanceOf(PointerEventData, eventData, where);
  instanceOf(CsList, results, where);
  for (const surface of surfacesOnScreen())
    if ((!only || surface.raycaster === only) && surface.isHitAt(position))
      results.Add(RaycastResult.$of(surface.node, position));
}

export class SystemRaycasts extends EventSystem {
  RaycastAll(eventData: PointerEventData, raycastResults: Results): void {
    instanceOf(CsList, raycastResults, 'EventSystem.RaycastAll').Clear();
    addHits(eventData, raycastResults, 'EventSystem.RaycastAll');
  }
}

export class CanvasRaycasts extends GraphicRaycaster {
  /** It adds to what the list holds, and leaves out a nested canvas. */
  Raycast(eventData: PointerEventData, resultAppendList: Results): void {
    addHits(eventData, resultAppendList, 'GraphicRaycaster.Raycast', this);
  }
}
