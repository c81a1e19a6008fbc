import { derive, type Path, type ReadonlyStore, type Scope, type Store, type ValueAt } from 'puerstage';
import { typeOf } from './type-of';

interface Tree {
  label: string;
  children: Tree[];
}

interface State {
  gold: number;
  mode: 'easy' | 'hard';
  bag: Record<number, { count: number; note?: string }>;
  flags: Record<string, boolean>;
  party: { name: string }[];
  position: [number, string];
  pet: { name: string } | null;
  tree: Tree;
  seen: Set<number>;
  since: Date;
}

declare const store: Store<State>;
declare const scope: Scope;
declare const id: number;
declare const name: string;

typeOf(store.get('gold')).is<number>(true);
typeOf(store.get('bag/7/count')).is<number | undefined>(true);
typeOf(store.get(`bag/${id}/count`, 0)).is<number>(true);
typeOf(store.get(`flags/${name}`)).is<boolean | undefined>(true);
typeOf(store.get('party/0/name')).is<string | undefined>(true);
typeOf(store.get('position/1')).is<string>(true);
typeOf(store.get('pet/name')).is<string | undefined>(true);
typeOf(store.get('tree/children/0/children/3/label')).is<string | undefined>(true);
typeOf(store.get('').gold).is<number>(true);
store.listenGet('mode', scope, (mode) => typeOf(mode).is<'easy' | 'hard'>(true));
typeOf(derive([store.at('gold'), store.at('mode')], (gold, mode) => gold + mode.length).get()).is<number>(
  true,
);

store.set(`bag/${id}`, { count: 1 });
store.set('mode', 'hard');
store.update('seen', (seen) => new Set([...seen, 1]));
store.set('party', store.get('party'));
store.update(`bag/${id}/count`, (count = 0) => count + 1);
store.delete(`bag/${id}`);
store.delete('bag/7/note');
store.delete('party/0');
void store.fetch('pet', scope, () => Promise.resolve({ name: 'Moth' }));

// @ts-expect-error: no such field
store.get('glod');
// @ts-expect-error: no such field beneath a record
store.get('bag/7/cuont');
// @ts-expect-error: the bag's keys are numbers
store.get('bag/seven');
// @ts-expect-error: nothing lies beneath a number
store.get('gold/toFixed');
// @ts-expect-error: nothing lies beneath a record's boolean
store.get('flags/seen/twice');
// @ts-expect-error: an array has only items
store.get('party/length');
// @ts-expect-error: any string at all is not a path
store.get(name);
// @ts-expect-error: no such path
store.listen('tree/children/0/lable', scope, () => undefined);
// @ts-expect-error: gold is a number
store.set('gold', '5');
// @ts-expect-error: not one of the modes
store.set('mode', 'harder');
// @ts-expect-error: a read may be undefined, but a write may not
store.set('bag/7/count', undefined);
// @ts-expect-error: the count may be missing
store.update('bag/7/count', (count) => count + 1);
// @ts-expect-error: the state cannot be without its gold
store.delete('gold');
// @ts-expect-error: nor an item without its count
store.delete('bag/7/count');
// @ts-expect-error: what is read cannot be changed
store.get('party').push({ name: 'Ash' });
// @ts-expect-error: nor can a set, whose listeners would never know
store.get('seen').add(1);
// @ts-expect-error: no path leads into a set
store.get('seen/size');
// @ts-expect-error: nor into a date
store.get('since/getTime');
// @ts-expect-error: a pet has a name
void store.fetch('pet', scope, () => Promise.resolve({ age: 1 }));

const readonly: ReadonlyStore<State> = store;
typeOf(readonly.get('gold')).is<number>(true);
// @ts-expect-error: it has no way to write
readonly.set('gold', 1);

declare function readFrom<S, P extends string>(from: ReadonlyStore<S>, path: Path<S, P>): ValueAt<S, P>;
typeOf(readFrom(readonly, 'gold')).is<number>(true);
typeOf(readFrom(store, 'gold')).is<number>(true);
