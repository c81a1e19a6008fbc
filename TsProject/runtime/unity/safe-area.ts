import type { Scope } from '../core/scope';
import { isAlive } from './liveness';

type RectTransform = CS.UnityEngine.RectTransform;

/** Keeps nodes clear of notches and home bars. Each node's parent must fill the screen. */
export class SafeArea {
  private readonly nodes = new Set<RectTransform>();

  constructor(private readonly device: CS.PuerStage.DeviceBridge) {}

  fit(node: RectTransform, scope: Scope): void {
    this.nodes.add(node);
    scope.add(() => this.nodes.delete(node));
    this.apply([node]);
  }

  refresh(): void {
    this.apply([...this.nodes].filter(isAlive));
  }

  private apply(nodes: readonly RectTransform[]): void {
    const { min, max } = this.device.SafeArea;
    for (const node of nodes) {
      node.anchorMin = min;
      node.anchorMax = max;
    }
  }
}
