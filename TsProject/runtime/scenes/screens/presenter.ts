import { note } from '../../core/tracing/notes';
import type { ClassOf } from '../routes/screens';
import type { Motion, Progress } from '../routes/transition';
import { BaseMediator } from './base-mediator';
import type { Host } from './host';
import { shareProgress } from './steps';
import { BUILD, type Placement, type View } from './view';

/** A view and its mediator, taken through their lives in the one fixed order. */
export class Presenter<V extends View = View> {
  readonly view: V;
  readonly mediator: BaseMediator;
  readonly #host: Host;
  #isRegistered = false;
  #hasEntered = false;

  /** Both end with the host's scope. */
  constructor(host: Host, ViewClass: ClassOf<V>, MediatorClass: ClassOf<unknown> = BaseMediator) {
    const { scope, steps } = (this.#host = host);
    const make = <T>(Class: ClassOf<T>, whose: string, view?: V): T =>
      steps.require(
        `its ${whose} constructor`,
        () => new Class({ ...host, scope: scope.child(), view } as never),
      );
    this.view = make(ViewClass, "view's");
    scope.add(() => steps.observe('detach', () => this.view.detach()));
    this.mediator = make(MediatorClass, "mediator's", this.view) as BaseMediator;
    DEV_ONLY: for (const half of [this.view, this.mediator])
      note(half.scope, { name: `${half.constructor.name} in ${host.route.name}` });
    scope.add(() => {
      void this.exit();
      this.tell('willRemove');
    });
  }

  get prepares(): boolean {
    return this.mediator['prepare'] !== undefined;
  }

  /** Loads the view while the mediator prepares, which it starts to do once `mayPrepare` has resolved. */
  async load(progress: Progress, hasTransition?: boolean, mayPrepare?: () => Promise<void>): Promise<void> {
    const loadView = (share: Progress): Promise<void> =>
      this.#host.steps.load('load', share, async (advance) => {
        await this.view.load(advance);
        // A transition starts with its screen unseen, so nobody notices if making it and wiring it take a frame each.
        if (hasTransition) await this.view[BUILD]();
      });
    if (!this.prepares) return loadView(progress);
    const share = shareProgress(2, progress);
    await Promise.all([loadView(share()), this.prepare(share(), mayPrepare)]);
  }

  prepare(progress: Progress, mayPrepare?: () => Promise<void>): Promise<void> {
    return this.#host.steps.load('prepare', progress, async (advance) => {
      if (mayPrepare) await this.#host.scope.wait(mayPrepare());
      await this.mediator['prepare']?.(advance);
    });
  }

  open(placement: Placement): void {
    this.view.attach(placement);
    this.register();
  }

  register(): void {
    this.#host.steps.require('didRegister', () => this.mediator['didRegister']?.());
    this.#isRegistered = true;
  }

  /** Without a motion no animation is played, and the step is over on return. */
  async enter(motion?: Motion): Promise<void> {
    const { scope, steps } = this.#host;
    if (motion) await steps.animate('playEnter', motion, (move) => this.view['playEnter'](move));
    if (scope.isEnded) return;
    this.#hasEntered = true;
    steps.observe('onEnter', () => this.view['onEnter']?.());
  }

  /** Does nothing unless the view has entered. */
  async exit(motion?: Motion): Promise<void> {
    if (!this.#hasEntered) return;
    const { steps } = this.#host;
    this.#hasEntered = false;
    steps.observe('onExit', () => this.view['onExit']?.());
    if (motion) await steps.animate('playExit', motion, (move) => this.view['playExit'](move));
  }

  tell(hook: 'didReceiveData' | 'didHide' | 'didShow' | 'willRemove'): void {
    if (this.#isRegistered && this.mediator[hook])
      this.#host.steps.observe(hook, () => this.mediator[hook]?.());
  }

  /** A hook that throws allows it, or the player would be trapped. */
  allowsBack(): boolean {
    let allowed = true;
    this.#host.steps.observe('allowBack', () => (allowed = this.mediator['allowBack']?.() !== false));
    return allowed;
  }

  hasSlot(name: string): boolean {
    return this.view['slots']?.()[name] !== undefined;
  }
}
