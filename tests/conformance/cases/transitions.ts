import { animator, fade, pop, slide } from 'puerstage';
import { equal, matches } from '../expect';
import { Home, Other } from '../stage';

/** Goes to the other scene, and gives how many tenths of a second that took. */
async function tenthsToEnter(t, transition) {
  const { clock, scenes } = t.game;
  const start = clock.frame;
  equal(await scenes.goTo(Other, {}, { transition }), 'done');
  return Math.floor((clock.frame - start + 1) / 6);
}

/** Gives each scene an Animator with `states`, in seconds by name. The result holds the newest. */
function addAnimators(t, states) {
  const added = [];
  t.onInit = ({ gameObject }) => {
    added.unshift(gameObject.AddComponent(puer.$typeof(CS.UnityEngine.Animator)));
    for (const [name, seconds] of Object.entries(states)) t.host.AddState(added[0], name, seconds);
  };
  t.onInit(t.view);
  return added;
}

const atTimeScaleZero = (transition) => async (t) => {
  CS.UnityEngine.Time.timeScale = 0;
  equal(await tenthsToEnter(t, transition({ seconds: 0.3 })), 3);
  const { localScale, anchoredPosition } = t.view.transform;
  const group = t.view.gameObject.GetComponent(puer.$typeof(CS.UnityEngine.CanvasGroup));
  equal([localScale.x, Math.abs(anchoredPosition.x), group?.alpha ?? 1], [1, 0, 1]);
};

export const transitions = {
  'fade takes its time at timeScale 0': atTimeScaleZero(fade),
  'pop takes its time at timeScale 0': atTimeScaleZero(pop),
  'slide takes its time at timeScale 0': atTimeScaleZero(slide),

  async 'animator waits for its state, at timeScale 0 too'(t) {
    CS.UnityEngine.Time.timeScale = 0;
    const added = addAnimators(t, { Enter: 0.5, Exit: 0.2 });
    equal(await tenthsToEnter(t, animator()), 5);
    const state = added[0].GetCurrentAnimatorStateInfo(0);
    equal([state.IsName('Enter'), state.normalizedTime >= 1], [true, true]);
  },

  async 'animator plays the exit state on the way back'(t) {
    const added = addAnimators(t, { In: 0.1, Out: 0.4 });
    const transition = animator({ enter: 'In', exit: 'Out' });
    await tenthsToEnter(t, transition);
    const [leaving] = added;
    const back = t.game.scenes.goBack(Home, {}, { transition });
    await t.frames(12);
    equal(leaving.GetCurrentAnimatorStateInfo(0).IsName('Out'), true);
    equal(await back, 'done');
  },

  async 'animator stops waiting when the controller moves on'(t) {
    const added = addAnimators(t, { Enter: 2, Idle: 9 });
    void t.frames(12).then(() => added[0].Play('Idle', 0, 0));
    equal(await tenthsToEnter(t, animator()), 2);
  },

  async 'animator jumps to the end of a state that outlasts the time limit'(t) {
    const added = addAnimators(t, { Enter: 1000 });
    await tenthsToEnter(t, animator());
    matches(t.errors.pop(), /'other' failed in playEnter: it made no progress/);
    equal(added[0].GetCurrentAnimatorStateInfo(0).normalizedTime >= 1, true);
  },

  async 'animator names a missing state, and the scene still opens'(t) {
    addAnimators(t, { Idle: 1 });
    await tenthsToEnter(t, animator());
    matches(t.errors.pop(), /'other' failed in playEnter: its Animator has no state called 'Enter'/);
  },

  async 'animator names a missing Animator, and the scene still opens'(t) {
    await tenthsToEnter(t, animator());
    matches(t.errors.pop(), /its root has no Animator/);
  },
};
