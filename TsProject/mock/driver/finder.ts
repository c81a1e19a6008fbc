import { distance } from 'fastest-levenshtein/mod.js';
import { GameObject } from '../engine/objects';
import { Canvas, Chooser, Label, Selectable, Slider, Toggle } from '../engine/ui';
import { CsObject } from '../interop/strict';
import { instanceOf } from '../interop/values';
import { world } from '../world';

/**
 * An object on screen. A string is its name, after the names of any of those above it: `'Shop/BuyButton'`.
 * With `text`, it is the label that shows that text, perhaps only `within` a path.
 */
type Query = string | { readonly text: string | RegExp; readonly within?: string };

/** One of the active matches of a path, such as in a list: the one in the cell that shows `beside`, or the `index`th. */
interface Choice {
  readonly path: string;
  readonly beside?: string;
  readonly index?: number;
}

/** A query, or an object that has been found already. */
export type Target = Query | Choice | CS.UnityEngine.GameObject | GameObject;

const MOST_SUGGESTIONS = 3;

function isQuery(target: Target): target is Query {
  return typeof target === 'string' || (!(target instanceof CsObject) && 'text' in Object(target));
}

function isChoice(target: Target): target is Choice {
  return !(target instanceof CsObject) && 'path' in Object(target);
}

export function describeTarget(target: Target): string {
  if (isChoice(target)) {
    const { path, beside, index } = target;
    return `'${path}'${index === undefined ? '' : `[${index}]`}${beside === undefined ? '' : ` beside ${JSON.stringify(beside)}`}`;
  }
  if (!isQuery(target)) return `'${target.name}'`;
  if (typeof target === 'string') return `'${target}'`;
  const text = typeof target.text === 'string' ? JSON.stringify(target.text) : String(target.text);
  return `the text ${text}${target.within === undefined ? '' : ` within '${target.within}'`}`;
}

/** From below the canvas and the stage. */
export function pathOf(node: GameObject): string {
  const names = node.transform.$lineage().map(({ name }) => name);
  return names.reverse().slice(2).join('/') || node.name;
}

/** `root` and the objects beneath it that are active, in drawing order. */
export function activeUnder(root: GameObject): GameObject[] {
  return root.activeInHierarchy ? root.$subtree((node) => node.activeSelf) : [];
}

export function textOf(node: GameObject): string | undefined {
  const label = node.$find(Label);
  if (!label?.isActiveAndEnabled) return undefined;
  const isHidden = node.transform
    .$lineage()
    .some((above) => above.gameObject.$find(Canvas)?.enabled === false);
  return isHidden ? undefined : label.$shown;
}

function stateOf(node: GameObject): string[] {
  const control = node.$find(Selectable);
  const text = textOf(node);
  return [
    text !== undefined && JSON.stringify(text),
    control instanceof Toggle && (control.isOn ? '[on]' : '[off]'),
    (control instanceof Slider || control instanceof Chooser) && `[${Number(control.value.toPrecision(6))}]`,
    control?.IsInteractable() === false && '[not interactable]',
  ].filter((part) => part !== false);
}

/** What a player sees: the active objects under `root`, with their texts and the state of their controls. */
export function describeTree(root: GameObject): string {
  const depths = new Map<unknown, number>();
  const lines = activeUnder(root).map((node) => {
    const depth = (depths.get(node.transform.parent) ?? -1) + 1;
    depths.set(node.transform, depth);
    return '  '.repeat(depth) + [node.name, ...stateOf(node)].join(' ');
  });
  return lines.join('\n');
}

/** In drawing order. A path also finds inactive objects. */
export function findAll(root: GameObject, target: Target): GameObject[] {
  if (isChoice(target)) return choose(root, target);
  if (!isQuery(target))
    return [instanceOf(GameObject, target, 'A target')].filter((node) => !node.$isDestroyed);
  const path = namesOf(target);
  const isMatch = (node: GameObject): boolean => {
    if (typeof target === 'string') return node.name === path[0];
    const [shown, { text }] = [textOf(node), target];
    return shown !== undefined && (typeof text === 'string' ? shown === text : shown.search(text) >= 0);
  };
  return root.$subtree().filter((node) => isMatch(node) && levelsSpanned(node, path) < Infinity);
}

function choose(root: GameObject, { path, beside, index }: Choice): GameObject[] {
  const all = findAll(root, path).filter((node) => node.activeInHierarchy);
  const isBeside = (node: GameObject): boolean =>
    activeUnder(surroundingsOf(node, all)).some((each) => textOf(each) === beside);
  const matches = beside === undefined ? all : all.filter(isBeside);
  return index === undefined ? matches : matches.slice(index, index + 1);
}

/** The highest object at or above `node` that holds none of its `namesakes`: in a list, its cell. */
export function surroundingsOf(node: GameObject, namesakes: readonly GameObject[]): GameObject {
  const shared = new Set(namesakes.flatMap((other) => (other === node ? [] : other.transform.$lineage())));
  return node.transform.$lineage().findLast((above) => !shared.has(above))?.gameObject ?? node;
}

/** Innermost first. */
function namesOf(target: Query): string[] {
  return (typeof target === 'string' ? target : target.within)?.split('/').reverse() ?? [];
}

/** How far up from `node` one must look to have met each of `names` in turn. */
function levelsSpanned(node: GameObject, names: readonly string[]): number {
  let matched = 0;
  for (const [level, { name }] of node.transform.$lineage().entries()) {
    if (name === names[matched]) matched++;
    if (matched === names.length) return level;
  }
  return Infinity;
}

/**
 * The active matches, or else the inactive ones; with neither, it throws. Of a path's matches only the closest
 * count, so that a screen's button is never taken for its namesake in a layer nested in that screen.
 */
export function locateAll(root: GameObject, target: Target): [GameObject, ...GameObject[]] {
  const matches = findAll(root, target);
  const active = matches.filter((node) => node.activeInHierarchy);
  const candidates = active.length > 0 ? active : matches;
  const spans = candidates.map((node) =>
    typeof target === 'string' ? levelsSpanned(node, namesOf(target)) : 0,
  );
  const least = spans.reduce((a, b) => Math.min(a, b), Infinity);
  const [first, ...rest] = candidates.filter((_, index) => spans[index] === least);
  if (first) return [first, ...rest];
  const query = isChoice(target)
    ? target.beside === undefined
      ? target.path
      : { text: target.beside }
    : target;
  if (!isQuery(query)) throw new Error('That object has been destroyed.');
  const nearest = nearestTo(root, query).join(', ') || 'nothing';
  throw failure(
    `Cannot find ${describeTarget(target)}. Nearest: ${nearest}. On screen:\n${describeTree(root)}`,
  );
}

/** The driver was asked for what no player could do. */
export class Refusal extends Error {}

/** What the game has reported is often the cause, and a failed test may never get as far as `dispose`. */
export function failure(message: string): Error {
  const reported = world().device.errors.map((error) => `Before this, an error was reported: ${error}`);
  return new Refusal([message, ...reported].join('\n'));
}

function nearestTo(root: GameObject, target: Query): string[] {
  const isPath = typeof target === 'string';
  const wanted = isPath ? target.slice(target.lastIndexOf('/') + 1) : String(target.text);
  const ranked = activeUnder(root).flatMap((node) => {
    const name = isPath ? node.name : textOf(node);
    if (name === undefined) return [];
    return { label: isPath ? `'${pathOf(node)}'` : JSON.stringify(name), gap: distance(wanted, name) };
  });
  const labels = ranked.sort((a, b) => a.gap - b.gap).map(({ label }) => label);
  return [...new Set(labels)].slice(0, MOST_SUGGESTIONS);
}
