// The script of MemoryTests.cs: it takes messages and awaits Tasks, and says what is left of them.
import { CSharp, defineExternalMessage, defineGame, launch } from 'puerstage';

const Parcel = defineExternalMessage('Parcel', (json) => json);
const game = launch(defineGame({ screens: [], external: [Parcel] }));
const scope = game.scope.child();
let watched = [];

/** With `leaks`, all that arrives is kept: the tests' proof that they can see a leak. */
export const state = { arrivals: 0, leaks: false, kept: [] };

function take(value) {
  state.arrivals++;
  watched.push(new WeakRef(value));
  if (state.leaks) state.kept.push(value);
}

game.messages.on(Parcel, scope, take);

/** Every fourth wait is given up at once, and its result comes late. */
export function awaitTasks(count) {
  for (let i = 0; i < count; i++) {
    const owner = i % 4 === 3 ? scope.child() : scope;
    game.get(CSharp).task(CS.PuerStage.Tests.MemoryTests.Fetch(i), owner).then(take, take);
    if (owner !== scope) owner.dispose();
  }
}

/** How many of the arrivals since the last call have not been collected. */
export function countSurvivors() {
  const { length } = watched.filter((reference) => reference.deref());
  watched = [];
  return length;
}

/** The properties and entries of every object that can be reached from the game. */
export function countGameEntries() {
  const seen = new Set([game, state]);
  let entries = 0;
  for (const each of seen) {
    const isCollection = each instanceof Map || each instanceof Set;
    const values = isCollection ? [...each.values()] : Reflect.ownKeys(each).map((key) => each[key]);
    entries += values.length;
    for (const value of values) if (typeof value === 'object' && value) seen.add(value);
  }
  return entries;
}
