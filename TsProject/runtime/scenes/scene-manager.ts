import type { Arrival } from './arrival';
import { dispose, type LiveScreen } from './live-screen';
import type { Motion, Progress, Transition } from './view';

/** How one change of screens is played. */
export interface Passage {
  readonly backwards: boolean;
  readonly transition: Transition | undefined;
  readonly animate: boolean;
  readonly progress: Progress;
  /** Called when the new screens have loaded and registered. Nothing fails after it. */
  readonly commit: () => void;
}

/** Screens that move as one, parents first. */
type Screens = readonly LiveScreen[];

/** The order in which screens come and go. It knows nothing of the stack. */
export const SceneManager = {
  /** Loads `to` while `from` still shows, then plays both animations at once. */
  async transCross(from: Screens, to: Arrival, passage: Passage, parent?: LiveScreen): Promise<void> {
    const crosses = from.length > 0;
    await to.build(parent, crosses && passage.backwards, passage.progress, passage.commit);
    await Promise.all([
      exit(from, motionOf(passage, !passage.backwards && to.screens.length > 0)),
      enter(to.screens, motionOf(passage, passage.backwards && crosses)),
    ]);
    dispose(from);
  },

  /** Removes `from` before it loads `to`, so that the two are never in memory together. */
  async transOneByOne(from: Screens, to: Arrival, passage: Passage): Promise<void> {
    await SceneManager.remove(from, motionOf(passage, false));
    await SceneManager.overlay(undefined, to, passage);
  },

  /** Puts `child` over `parent`. */
  overlay(parent: LiveScreen | undefined, child: Arrival, passage: Passage): Promise<void> {
    return SceneManager.transCross([], child, passage, parent);
  },

  async remove(screens: Screens, motion: Motion | undefined): Promise<void> {
    await exit(screens, motion);
    dispose(screens);
  },
};

function motionOf({ animate, backwards, transition }: Passage, beneath: boolean): Motion | undefined {
  return animate ? { backwards, beneath, transition } : undefined;
}

/** Only the lowest screens animate: the layers on them are carried along. */
function carriers(screens: Screens): Set<LiveScreen> {
  const all = new Set(screens);
  return new Set(screens.filter(({ parent }) => !parent || !all.has(parent)));
}

async function enter(screens: Screens, motion: Motion | undefined): Promise<void> {
  const animated = carriers(screens);
  await Promise.all([...animated].map(({ presenter }) => presenter.view.enter(motion)));
  for (const screen of screens) {
    if (!animated.has(screen)) void screen.presenter.view.enter();
    screen.phase = 'shown';
  }
}

async function exit(screens: Screens, motion: Motion | undefined): Promise<void> {
  const animated = carriers(screens);
  for (const screen of screens) screen.phase = 'leaving';
  const childrenFirst = [...screens].reverse();
  await Promise.all(
    childrenFirst.map((screen) => screen.presenter.view.exit(animated.has(screen) ? motion : undefined)),
  );
}
