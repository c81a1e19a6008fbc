import { Compound, declareCompound } from '../../interop/compound';
import { Int } from '../../interop/values';
import type { Pair } from '../../layout/sizes';
import { GameObject } from '../objects';
import { reference } from '../properties';
import { Vector2, Vector2Value } from '../structs';
import { canvasOf, GraphicRaycaster } from './canvas';

export class RaycastResult extends Compound {
  declare gameObject: GameObject | null;
  declare module: GraphicRaycaster | null;
  declare screenPosition: Vector2;
  declare sortingLayer: number;
  declare sortingOrder: number;

  /** That of a ray through a point of the screen, which hit `node` or nothing. */
  static $of(node: GameObject | undefined, { x, y }: Pair): RaycastResult {
    const result = new RaycastResult();
    if (!node || node.$isDestroyed) return result;
    const canvas = canvasOf(node.transform);
    result.gameObject = node;
    result.module = canvas?.gameObject.$find(GraphicRaycaster) ?? null;
    result.screenPosition = new Vector2(x, y);
    result.sortingLayer = canvas?.sortingLayerID ?? 0;
    result.sortingOrder = canvas?.sortingOrder ?? 0;
    return result;
  }

  get isValid(): boolean {
    return GameObject.op_Implicit(this.gameObject) && GameObject.op_Implicit(this.module);
  }
}

export const RaycastResultValue = declareCompound(RaycastResult, {
  gameObject: [reference(GameObject, '').kind, null],
  module: [reference(GraphicRaycaster, '').kind, null],
  screenPosition: [Vector2Value, Vector2.zero],
  sortingLayer: [Int, 0],
  sortingOrder: [Int, 0],
});
