/** Something that lives in the mocked scene, as far as the world's bookkeeping cares. */
export interface Resident {
  removeNow(): void;
}

/** The state of one mocked Unity. `CS` is global, so one is installed at a time. */
export class World {
  static current: World | undefined;

  /** Every GameObject that exists outside an asset. */
  readonly objects = new Set<Resident>();
  readonly doomed = new Set<Resident>();
  /** Work that the engine does after each frame's scripts, such as a ScrollRect's. */
  readonly lateUpdates = new Set<(realElapsed: number) => void>();
  readonly logs: string[] = [];
  /** Errors on the console that no test has looked at. */
  errors: string[] = [];
  screen = { width: 1080, height: 1920 };
  timeScale = 1;
  hasQuit = false;

  endFrame(realElapsed: number): void {
    for (const update of [...this.lateUpdates]) update(realElapsed);
    for (const resident of this.doomed) resident.removeNow();
    this.doomed.clear();
  }
}

export function world(): World {
  if (World.current) return World.current;
  throw new Error('The mocked Unity was used after it was disposed. Await the work, or give it a scope.');
}
