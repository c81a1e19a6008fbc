import { effect, signal } from 'alien-signals';
import { Scope, Store } from 'puerstage';
import { fail } from './workload';

/** Each makes a bag of `size` items, with a listener on every count, and gives a function that writes one. */
export const STORES = {
  PuerStage(paths, handlerFor) {
    const bag = Object.fromEntries(paths.map((_, id) => [id, { count: 1 }]));
    const store = new Store({ bag }, { onError: fail });
    const scope = new Scope();
    paths.forEach((path, id) => store.listen(path, scope, handlerFor(id)));
    return (path, value) => store.set(path, value);
  },
  'alien-signals'(paths, handlerFor) {
    const signals = new Map();
    paths.forEach((path, id) => {
      const [count, handler] = [signal(1), handlerFor(id)];
      signals.set(path, count);
      effect(() => handler(count()));
    });
    return (path, value) => signals.get(path)(value);
  },
};
