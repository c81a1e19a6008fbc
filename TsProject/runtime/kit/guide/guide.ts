import {
  type BaseViewComponent,
  ButtonClicked,
  Cancelled,
  type ClassOf,
  defineMessage,
  type Scope,
  Scenes,
  type Services,
  type Store,
  type Token,
} from 'puerstage';
import { defineSavedStore } from '../saved/saved-store';
import { Lesson } from './lesson';
import { indexDue, type Progress } from './progress';
import type { Spotlight } from './spotlight';
import type { GuideStep } from './steps';

/** What a guide tells its pointer of a step. */
export interface Pointing<Hint> {
  readonly hint: Hint | undefined;
  /** An empty node that stays on the target. Its anchors are the target's edges, as shares of the screen. */
  readonly hole: CS.UnityEngine.RectTransform;
  /** Ends the whole guide, for a Skip button. */
  readonly stop: () => void;
}

/** A widget of yours that is drawn over the shade: a hand, a speech bubble. */
export interface GuidePointer<Hint> extends BaseViewComponent {
  show(pointing: Pointing<Hint>): unknown;
}

/** What {@link defineGuide} takes. */
export interface GuideOptions<Hint> {
  readonly steps: readonly GuideStep<NoInfer<Hint>>[];
  readonly pointer?: ClassOf<GuidePointer<Hint>>;
}

/** A step is over: the player pressed its button, that was missing, or an update removed or renamed the step. */
export const GuideStepEnded = /* @__PURE__ */ defineMessage<{
  readonly guide: string;
  readonly step: string;
  readonly outcome: 'pressed' | 'missing' | 'removed';
}>('GuideStepEnded');

/** The frame after the app was away must not use up a step's patience. */
const LONGEST_FRAME = 0.25;

/** Leads the player through steps, and remembers for each account how far they are. */
export class Guide<Hint = unknown> {
  readonly #name: string;
  readonly #options: GuideOptions<Hint>;
  readonly #names: readonly string[];
  readonly #services: Services;
  readonly #progress: Store<Progress>;
  #lesson: Lesson | undefined;
  #heard: { readonly lesson: Lesson; readonly button: object; readonly stop: () => void } | undefined;

  /** @internal */
  constructor(name: string, options: GuideOptions<Hint>, services: Services, progress: Store<Progress>) {
    this.#name = name;
    this.#options = options;
    this.#names = options.steps.map((step) => step.name);
    this.#services = services;
    this.#progress = progress;
    const { scope, clock, messages } = services;
    clock.onFrame(scope, (_, seconds) => {
      this.#update(Math.min(seconds, LONGEST_FRAME));
      // No sooner: an earlier listener of the same press may end the lesson, by leaving its screen.
      if (!this.#lesson?.button) this.#stopHearing();
    });
    // The shade takes over from a transition's blocker with no frame between.
    services.get(Scenes).place.listen(scope, () => this.#update(0));
    // This comes before a view's handler, which thus finds the step over. The Button's own event comes after.
    messages.on(ButtonClicked, scope, ({ button }) => {
      if (button === this.#lesson?.button) this.#end(this.#lesson.step, 'pressed');
    });
  }

  /** The name of the step that is due, or `undefined` if the guide is not running. */
  get step(): string | undefined {
    return this.#names[this.#index];
  }

  /** Whether this player has ever begun it. */
  get hasStarted(): boolean {
    return this.#progress.get('hasStarted');
  }

  /** Begins at the first step, also if it has run before. */
  start(): void {
    this.#moveTo(0);
  }

  /** Ends it, until it is started again. */
  stop(): void {
    this.#moveTo(this.#options.steps.length);
  }

  get #index(): number {
    return indexDue(this.#progress.get(''), this.#names);
  }

  #moveTo(index: number): void {
    this.#stopHearing();
    this.#endLesson();
    this.#progress.reset({ step: this.#names[index] ?? '', among: this.#names, hasStarted: true });
  }

  #endLesson(): void {
    this.#lesson?.scope.dispose();
    this.#lesson = undefined;
  }

  #update(seconds: number): void {
    try {
      this.#leaveRemovedStep();
      const lesson = this.#chooseLesson();
      lesson?.update(seconds);
      if (lesson?.button) this.#hear(lesson, lesson.button);
      if (lesson?.isLost) this.#end(lesson.step, 'missing');
    } catch (thrown) {
      // It would throw on every frame, perhaps with the shade up.
      this.stop();
      throw thrown;
    }
  }

  #leaveRemovedStep(): void {
    const step = this.#progress.get('step');
    if (step === '' || this.#names.includes(step)) return;
    this.#moveTo(this.#index);
    this.#services.messages.send(GuideStepEnded, { guide: this.#name, step, outcome: 'removed' });
  }

  /** The Button itself is heard, since only C# or the Inspector may have wired it. */
  #hear(lesson: Lesson, button: CS.UnityEngine.UI.Button): void {
    if (this.#heard?.lesson === lesson && this.#heard.button === button) return;
    this.#stopHearing();
    const stop = lesson.view.onEvent(button.onClick, () => this.#end(lesson.step, 'pressed'));
    this.#heard = { lesson, button, stop };
  }

  #stopHearing(): void {
    this.#heard?.stop();
    this.#heard = undefined;
  }

  /** That of the step that is due, or else of the nearest that opens the way to it. */
  #chooseLesson(): Lesson | undefined {
    const { steps } = this.#options;
    const due = this.#index;
    for (let index = due; index >= 0; index--) {
      const step = steps[index] as GuideStep<Hint>;
      if (index < due && !step.opensNext) break;
      const view = viewInFront(this.#services, step);
      if (!view) continue;
      if (this.#lesson?.step === step && this.#lesson.view === view) return this.#lesson;
      this.#endLesson();
      return (this.#lesson = new Lesson(step, view, this.#services.scope.child(), (spotlight, scope) => {
        this.#point(step, view, spotlight, scope).catch((thrown: unknown) => {
          if (!(thrown instanceof Cancelled)) this.#services.onError(thrown as Error);
        });
      }));
    }
    this.#endLesson();
    return undefined;
  }

  async #point(step: GuideStep<Hint>, view: BaseViewComponent, spotlight: Spotlight, scope: Scope) {
    const { pointer: Pointer } = this.#options;
    if (!Pointer) return;
    const pointer = await view.mountPrefab(Pointer, spotlight.root);
    scope.add(() => pointer.scope.dispose());
    if (!scope.isEnded)
      await pointer.show({ hint: step.hint, hole: spotlight.hole, stop: () => this.stop() });
  }

  #end(step: GuideStep, outcome: 'pressed' | 'missing'): void {
    const steps: readonly GuideStep[] = this.#options.steps;
    let last = steps.indexOf(step);
    // The screens that a missing button would have opened will not come.
    while (outcome === 'missing' && steps[last]?.opensNext) last++;
    this.#moveTo(Math.max(last + 1, this.#index));
    this.#services.messages.send(GuideStepEnded, { guide: this.#name, step: step.name, outcome });
  }
}

/** The view of a step's screen, if all is idle and no dialog covers it. */
function viewInFront(services: Services, step: GuideStep): BaseViewComponent | undefined {
  const scenes = services.get(Scenes);
  if (!scenes.place.get().isIdle) return undefined;
  for (const context of scenes.contexts.shown.reverse()) {
    const { name } = context;
    if (name === step.screen.name && (step.when?.(context.data) ?? true)) {
      const view = scenes.screens.findView(context);
      if (view === undefined || view instanceof step.view) return view;
      throw new Error(
        `The step '${step.name}' names a view that is not that of '${name}'. Give it the class that its screen(...) names.`,
      );
    }
    if (scenes.routes.some((route) => route.name === name && route.kind === 'layer' && route.modal)) break;
  }
  return undefined;
}

/** Declares a guide. Get it in `setup`, so that it goes on after a relaunch, and call `start` when it is to begin. */
export function defineGuide<Hint = unknown>(name: string, options: GuideOptions<Hint>): Token<Guide<Hint>> {
  const names = options.steps.map((step) => step.name);
  if (names.includes('') || new Set(names).size < names.length)
    throw new Error(
      `Each step of the guide '${name}' needs a name of its own, but has: ${names.join(', ')}.`,
    );
  const initial: Progress = { step: '', among: [], hasStarted: false };
  const progress = defineSavedStore(`puerstage-guide-${name}`, initial, { perPlayer: true });
  return {
    name: `puerstage/guide/${name}`,
    create: (services) => new Guide(name, options, services, services.get(progress)),
  };
}
