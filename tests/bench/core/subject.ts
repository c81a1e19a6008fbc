// What runs inside each engine. One copy of it times one contender.
import { EMITTERS } from './emitters';
import { STORES } from './stores';
import { handlerFor, NAMES, tally } from './workload';

/** Each sets a case up, and gives a function that does it so many times, and the handler calls due each time. */
const CASES = {
  send(contender, listeners) {
    const emitter = EMITTERS[contender]();
    NAMES.forEach((_, index) => {
      for (let i = 0; i < listeners; i++) emitter.listen(index, handlerFor(index + i));
    });
    return { run: emitter.send, callsEach: listeners };
  },
  churn(contender, listeners) {
    const emitter = EMITTERS[contender]();
    const handlers = Array.from({ length: listeners }, (_, i) => handlerFor(i));
    const stops = handlers.map((handler) => emitter.listen(0, handler));
    let seed = 1;
    const run = (times) => {
      for (let i = 0; i < times; i++) {
        const which = (seed = (seed * 75) % 65537) % listeners;
        stops[which]();
        stops[which] = emitter.listen(0, handlers[which]);
      }
    };
    return { run, callsEach: 0, audit: { run: emitter.send, callsEach: listeners } };
  },
  write(contender, listeners) {
    const paths = Array.from({ length: listeners + NAMES.length }, (_, id) => `bag/${id}/count`);
    const write = STORES[contender](paths, handlerFor);
    const written = NAMES.map((_, i) => paths[Math.floor((i * paths.length) / NAMES.length)]);
    let value = 1;
    const run = (times) => {
      for (let i = 0; i < times; i++) write(written[i % 24], ++value);
    };
    return { run, callsEach: 1 };
  },
};

function counted({ run, callsEach }, times) {
  tally.calls = 0;
  run(times);
  if (tally.calls !== times * callsEach) throw new Error(`${times} runs made ${tally.calls} calls.`);
}

/** `run` does the case so many times, and `audit`, which is not timed, once more. Both count the handlers' calls. */
export function prepare(name, contender, listeners) {
  const timed = CASES[name](contender, listeners);
  return { run: (times) => counted(timed, times), audit: () => counted(timed.audit ?? timed, 1) };
}
