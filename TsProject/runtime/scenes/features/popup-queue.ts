import { report } from '../../core/errors';
import { Player } from '../../core/modules/player';
import type { Services } from '../../core/modules/services';
import type { Scope } from '../../core/scope';
import { copyFields, type Data, type Layer } from '../routes/routes';
import type { OpenOptions } from '../routes/verbs';
import { type Place, ScreenOpened } from '../screens/announcements';
import { isModalOpen, type Navigation } from './navigation';

/** When a popup's turn comes. */
export interface EnqueueOptions extends OpenOptions {
  /** Higher goes first, and equals go in the order that they came. The default is 0. */
  readonly priority?: number;
  /** It waits while this says no, and lets others pass. It is asked every frame, so it may read anything. */
  readonly when?: (place: Place) => boolean;
  /** If this ends while the popup waits, it never opens. Nor does it if the player signs out. */
  readonly scope?: Scope;
}

interface Popup {
  readonly layer: Layer;
  readonly data: Data;
  readonly options: EnqueueOptions;
  /** Ends when it opens, or is withdrawn. */
  readonly life: Scope;
  /** That of its latest turn. */
  answer?: Promise<unknown>;
}

/** Popups that wait their turn: they open one at a time, while all is idle and no dialog is up. */
export class PopupQueue {
  /** In the order that they are to open. */
  readonly #popups: Popup[] = [];
  #isShowing = false;
  #stopRechecking: (() => void) | undefined;

  constructor(
    private readonly scenes: Navigation,
    private readonly services: Services,
    private readonly needsScene: boolean,
  ) {
    scenes.place.listen(services.scope, () => this.#advanceSoon());
  }

  async add(layer: Layer, data: Data = {}, options: EnqueueOptions = {}): Promise<unknown> {
    const { services } = this;
    let popup: Popup;
    try {
      popup = { layer, data: copyFields(layer, data), options, life: services.get(Player).scope.child() };
    } catch (thrown) {
      report(services.onError, thrown);
      return undefined;
    }
    const { life } = popup;
    const lower = this.#popups.findIndex((other) => (other.options.priority ?? 0) < (options.priority ?? 0));
    this.#popups.splice(lower < 0 ? this.#popups.length : lower, 0, popup);
    life.add(() => this.#popups.splice(this.#popups.indexOf(popup), 1));
    if (options.scope) life.endWith(options.scope);
    this.#advanceSoon();
    await new Promise<void>((resolve) => life.add(resolve));
    return popup.answer;
  }

  /** The handler that is running finishes first, so that all it enqueues is ranked together. */
  #advanceSoon(): void {
    if (this.#popups.length > 0) void Promise.resolve().then(() => this.#advance());
  }

  #advance(): void {
    const { scenes } = this;
    const { clock, scope } = this.services;
    const place = scenes.place.get();
    this.#stopRechecking?.();
    if (
      this.#isShowing ||
      !place.isIdle ||
      (this.needsScene && place.scene === undefined) ||
      isModalOpen(scenes)
    )
      return;
    const next = [...this.#popups].find((popup) => this.#mayOpen(popup));
    if (next) void this.#show(next);
    else if (this.#popups.length > 0) this.#stopRechecking = clock.after(0, scope, () => this.#advance());
  }

  /** A condition that throws is reported once, and its popup is withdrawn. */
  #mayOpen({ options: { when }, life }: Popup): boolean {
    const { scenes } = this;
    try {
      return !scenes.isSceneRequested && (!when || when(scenes.place.get()));
    } catch (thrown) {
      report(this.services.onError, thrown);
      life.dispose();
      return false;
    }
  }

  /** Until it has opened it gives way, and keeps its turn, if a scene is asked for or its condition says no. */
  async #show(popup: Popup): Promise<void> {
    const { clock, messages } = this.services;
    const { layer, data, options, life } = popup;
    const load = life.child();
    const turn = { hasGivenWay: false };
    const recheck = (): void => {
      if (this.#mayOpen(popup)) return;
      turn.hasGivenWay = true;
      load.dispose();
    };
    const onProgress = (fraction: number): void => {
      recheck();
      options.onProgress?.(fraction);
    };
    clock.onFrame(load, recheck);
    messages.on(ScreenOpened, load, () => life.dispose(), { key: layer });
    this.#isShowing = true;
    await (popup.answer = this.scenes.ask(layer, data, { ...options, onProgress, scope: load }));
    this.#isShowing = false;
    if (!turn.hasGivenWay) life.dispose();
    this.#advanceSoon();
  }
}
