import { Cancelled } from '../../core/errors';
import type { Scope } from '../../core/scope';
import type { Progress } from '../routes/transition';
import type { Context } from '../state/context';
import type { Group } from '../state/context-proxy';
import { branchOf, type Entry } from '../state/stack';
import type { LiveScreen } from './live-screen';
import type { LiveScreens } from './live-screens';
import { shareProgress } from './steps';

/** New screens on their way in. If one fails they are all destroyed, unless it is a layer that can be spared. */
export class Arrival {
  /** The layers that were left out. */
  readonly lost = new Set<Context>();
  #entries: readonly Entry[];
  #isOver = false;

  constructor(
    private readonly live: LiveScreens,
    entries: readonly Entry[],
    /** Says whether the rest go on without a screen that has failed. If so, it reports the failure. */
    private readonly spare: (context: Context, thrown: unknown) => boolean,
  ) {
    this.#entries = entries;
  }

  /** Parents first. */
  get screens(): LiveScreen[] {
    return this.live.of(this.#entries);
  }

  /** Loads every screen together. It rejects with `Cancelled` if `request` ends first. */
  async load(group: Group, request: Scope, progress: Progress, hasTransition: boolean): Promise<void> {
    if (request.isEnded) throw new Cancelled();
    request.add(() => this.#abandon());
    this.#forEach((entry) => this.live.create(entry, group));
    progress(0);
    const share = shareProgress(this.#entries.length, progress);
    await Promise.all(this.screens.map((screen) => this.#loadOne(screen, share(), hasTransition)));
  }

  /** Attaches and registers each. From here on the request cannot be cancelled. */
  open(behind: boolean): LiveScreen[] {
    if (this.#isOver || this.screens.length < this.#entries.length) throw new Cancelled();
    const [first] = this.#entries;
    this.#forEach((entry) => this.live.find(entry.context)?.open(behind && entry === first));
    this.#isOver = true;
    for (const screen of this.screens) screen.phase = 'entering';
    return this.screens;
  }

  async #loadOne(screen: LiveScreen, progress: Progress, hasTransition: boolean): Promise<void> {
    try {
      await this.live.load(screen, progress, hasTransition);
    } catch (thrown) {
      if (this.#entries.includes(screen.entry)) this.#loseOrThrow(screen.context, thrown);
      if (!this.#isOver) progress(1);
    }
  }

  #forEach(step: (entry: Entry) => unknown): void {
    for (const entry of this.#entries) {
      try {
        if (!this.lost.has(entry.context)) step(entry);
      } catch (thrown) {
        this.#loseOrThrow(entry.context, thrown);
      }
    }
  }

  #loseOrThrow(context: Context, thrown: unknown): void {
    if (thrown instanceof Cancelled || !this.spare(context, thrown)) {
      this.#abandon();
      throw thrown;
    }
    const branch = branchOf(this.#entries, context);
    for (const entry of branch) this.lost.add(entry.context);
    this.#entries = this.#entries.filter((entry) => !this.lost.has(entry.context));
    this.live.destroy(this.live.of(branch));
  }

  #abandon(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.live.destroy(this.screens);
  }
}
