import { TraceMap } from '@jridgewell/trace-mapping';
import { resolvePlaces } from '../stack-traces';

/** A game may go on running an old bundle while many newer ones fail to boot. */
const MOST_KEPT = 50;

/** The source maps of recent bundles. Each is decoded when it is first needed. */
export class SourceMaps {
  private readonly maps = new Map<string, Uint8Array | TraceMap>();

  add(bundleName: string, map: Uint8Array): void {
    this.maps.delete(bundleName);
    this.maps.set(bundleName, map);
    for (const name of [...this.maps.keys()].slice(0, -MOST_KEPT)) this.maps.delete(name);
  }

  /** Replaces each place in a bundle with its TypeScript file, line and column. */
  resolve(text: string): string {
    return resolvePlaces(text, (name) => this.decoded(name));
  }

  private decoded(name: string): TraceMap | undefined {
    const map = this.maps.get(name);
    if (!(map instanceof Uint8Array)) return map;
    const decoded = new TraceMap(new TextDecoder().decode(map));
    this.maps.set(name, decoded);
    return decoded;
  }
}
