import { EventSystem } from '../engine/event-system';
import type { GameObject } from '../engine/objects';
import { Chooser, ScrollRect, Selectable, Slider, TextInput, Toggle } from '../engine/ui';
import { hitAt } from '../engine/ui/raycast';
import { installLibrary } from '../interop/recording';
import { type AnyClass, csEnum } from '../interop/strict';
import { explore, type ExploreOptions } from '../explore/explore';
import type {
  Call,
  CallLog,
  ClassMock,
  ComponentMock,
  Declared,
  KnownName,
  LibraryLog,
  LibraryMock,
} from '../interop/user-types';
import { MockApp } from './app';
import { type Approach, approach, controlOf, DRAG, type Need, PRESS, TAP } from './approach';
import { type Control, controlsUnder } from './controls';
import {
  activeUnder,
  describeTarget,
  describeTree,
  failure,
  findAll,
  locateAll,
  type Target,
  textOf,
} from './finder';
import { TouchMap } from './reach';
import { Touch } from './touch';
import { installMock, logOf } from './user-mocks';

/** The options of every action of the player's, such as `click`. */
export interface ActionOptions {
  /** `false` returns at once, without running frames until the game is idle. */
  readonly settle?: boolean;
}

/** The options of `type`. */
export interface TypeOptions extends ActionOptions {
  /** How the edit ends: by touching elsewhere, which is the default; with the return key; or not yet. */
  readonly end?: 'blur' | 'submit' | 'none';
}

/** How often `waitFor` looks. */
const LOOK_SECONDS = 0.1;

/** A finger that is down. */
export type Finger = Pick<Touch, 'moveBy' | 'leave' | 'lift'>;

/** A mocked Unity, and the hands and eyes of a player. Each action fails, saying why, where a player's would. */
export class MockUnity extends MockApp {
  /** The first match, and an active one if there is any. */
  find(target: Target): CS.UnityEngine.GameObject {
    return this.locate(target) as unknown as CS.UnityEngine.GameObject;
  }

  /** Every active match, in drawing order. */
  findAll(target: Target): CS.UnityEngine.GameObject[] {
    const matches = findAll(this.$root, target).filter((node) => node.activeInHierarchy);
    return matches as unknown as CS.UnityEngine.GameObject[];
  }

  isShowing(target: Target): boolean {
    return this.findAll(target).length > 0;
  }

  /** The texts that are showing under `target`, or anywhere, in drawing order and as a player reads them. */
  texts(target?: Target): string[] {
    return activeUnder(this.locate(target)).flatMap((node) => textOf(node) ?? []);
  }

  /** The active objects, their texts and the state of their controls, one to a line. */
  tree(target?: Target): string {
    return describeTree(this.locate(target));
  }

  /** Runs frames until the target shows, and then until the game is idle. It fails after `seconds` of virtual time. */
  async waitFor(target: Target, { seconds = 60 } = {}): Promise<void> {
    if (!(await this.waitWhile(() => !this.isShowing(target), seconds)))
      throw refusal('see', target, `it did not show within ${seconds} s. On screen:\n${this.tree()}`);
  }

  /** As `waitFor`, but until nothing that matches the target shows. */
  async waitUntilGone(target: Target, { seconds = 60 } = {}): Promise<void> {
    if (!(await this.waitWhile(() => this.isShowing(target), seconds)))
      throw refusal('wait out', target, `it still shows after ${seconds} s. On screen:\n${this.tree()}`);
  }

  /** Gives whether the wait ended in time. */
  private async waitWhile(holds: () => boolean, seconds: number): Promise<boolean> {
    if (!holds()) return true;
    for (let waited = 0; holds(); waited += LOOK_SECONDS) {
      if (!(waited < seconds)) return false;
      await this.wait(LOOK_SECONDS);
    }
    await this.settle();
    return true;
  }

  /** What a player can use now, in drawing order. */
  controls(): Control[] {
    return controlsUnder(this.$root);
  }

  /**
   * Plays at random, as a restless player would, and then shuts the game down. If the game throws, sticks or leaks,
   * it rejects with the fewest calls that bring that about.
   */
  async explore(options: ExploreOptions = {}): Promise<void> {
    await explore(this, this.openSession(options.start), options);
  }

  /** Taps the target, or the control that it is part of. */
  async click(target: Target, options?: ActionOptions): Promise<void> {
    const way = await this.reach('click', target, TAP);
    const node = way.receiver;
    if (node.$find(Slider)) throw refusal('click', target, 'it is a Slider. Use slide');
    if (node.$find(Chooser)) throw refusal('click', target, 'it is a dropdown. Use choose');
    await (await this.touch(way)).lift();
    await this.finish(options);
  }

  /** Replaces the text of an input field, one key at a time. */
  async type(target: Target, text: string, options: TypeOptions = {}): Promise<void> {
    const [field, way] = await this.reachControl('type in', target, 'input field', TextInput);
    if (field.readOnly) throw refusal('type in', target, 'it is read-only');
    const { player } = this;
    await (await this.touch(way)).lift();
    await player.dispatch(() => field.Select());
    await player.dispatch(() => field.ActivateInputField());
    await player.dispatch(() => (field.text = ''));
    for (const character of text) await player.dispatch(() => field.$type(character));
    if (options.end === 'submit') await player.dispatch(() => field.onSubmit.Invoke(field.text));
    if (options.end !== 'none') await player.dispatch(() => field.DeactivateInputField());
    if ((options.end ?? 'blur') === 'blur') await player.dispatch(() => deselect(field));
    await this.finish(options);
  }

  /** Taps a toggle; with `isOn`, only if it is not that way already. */
  async toggle(target: Target, isOn?: boolean, options?: ActionOptions): Promise<void> {
    const [toggle, way] = await this.reachControl('toggle', target, 'Toggle', Toggle);
    if (toggle.isOn !== isOn) await (await this.touch(way)).lift();
    await this.finish(options);
  }

  async slide(target: Target, value: number, options?: ActionOptions): Promise<void> {
    const [slider, way] = await this.reachControl('slide', target, 'Slider', Slider);
    const { minValue, maxValue } = slider;
    if (!(Math.fround(value) >= minValue && Math.fround(value) <= maxValue)) {
      throw refusal('slide', target, `${value} is outside its range, ${minValue} to ${maxValue}`);
    }
    // A finger that lands beside the handle moves it there first.
    const handle = slider.handleRect?.gameObject;
    const grip = handle && new TouchMap().aimAt(way.receiver, TAP.messages, handle);
    const finger = await this.touch(typeof grip === 'object' ? { ...way, ...grip } : way);
    await this.player.dispatch(() => (slider.value = value));
    await finger.lift();
    await this.finish(options);
  }

  /** Picks an option of a dropdown, by its text or its index. */
  async choose(target: Target, option: string | number, options?: ActionOptions): Promise<void> {
    const [dropdown, way] = await this.reachControl('choose in', target, 'dropdown', Chooser);
    const texts = dropdown.options.$items.map(({ text }) => text);
    const index = typeof option === 'number' ? option : texts.indexOf(option);
    if (texts[index] === undefined) {
      throw refusal('choose in', target, `${JSON.stringify(option)} is not among ${JSON.stringify(texts)}`);
    }
    await (await this.touch(way)).lift();
    await this.player.dispatch(() => (dropdown.value = index));
    await this.finish(options);
  }

  /** Puts a finger on the target, and leaves it there. */
  async press(target: Target): Promise<Finger> {
    return this.touch(await this.reach('press', target, PRESS));
  }

  async longPress(target: Target, seconds = 1, options?: ActionOptions): Promise<void> {
    const finger = await this.press(target);
    await this.wait(seconds);
    await finger.lift();
    await this.finish(options);
  }

  /** In pixels, rightwards and upwards. Dragging a list upwards scrolls it down. */
  async drag(target: Target, { x = 0, y = 0 }, options?: ActionOptions): Promise<void> {
    const finger = await this.touch(await this.reach('drag', target, DRAG));
    await finger.moveBy(x, y);
    await finger.lift();
    await this.finish(options);
  }

  /** Moves a scroll view's content, as a mouse's wheel does: in its own units, rightwards and upwards, with no inertia. */
  async scroll(target: Target, { x = 0, y = 0 }, options?: ActionOptions): Promise<void> {
    const { receiver } = await this.reach('scroll', target, {
      ...controlOf('ScrollRect', ScrollRect),
      messages: DRAG.messages,
    });
    await this.endOtherEdits(receiver);
    await this.player.dispatch(() => receiver.$find(ScrollRect)?.$scrollBy({ x, y }));
    await this.finish(options);
  }

  /** Mocks a C# class by its full name. On a class that is mocked already, it adds or replaces members. */
  mockClass<Name extends string>(name: KnownName<Name>, mock: ClassMock<Name> = {}): CallLog<Name> {
    const calls: Call[] = [];
    this.addToTypes((types) => installMock(types, name, mock, calls));
    return logOf(calls) as unknown as CallLog<Name>;
  }

  /** Mocks a third party's namespace or class whole: every call is checked and noted, and can be chained. */
  mockLibrary(name: string, mock: LibraryMock = {}): LibraryLog {
    const calls: Call[] = [];
    this.addToTypes((types) => installLibrary(types, name, mock, calls));
    return logOf(calls);
  }

  /** Mocks a MonoBehaviour. Call it before any prefab that has the script is loaded. */
  mockComponent<Name extends string>(name: KnownName<Name>, mock: ComponentMock<Name> = {}): CallLog<Name> {
    return this.mockClass<Name>(name, { base: 'UnityEngine.MonoBehaviour', ...mock });
  }

  mockEnum<Name extends string>(
    name: KnownName<Name>,
    values: { readonly [Member in Extract<keyof Declared<Name>, string>]?: number },
  ): void {
    this.addToTypes((types) => types.add(name, csEnum(name, values as Record<string, number>)));
  }

  private locate(target: Target | undefined): GameObject {
    return target === undefined ? this.$root : locateAll(this.$root, target)[0];
  }

  private async reach(verb: string, target: Target, need: Need): Promise<Approach> {
    const way = await approach(this.$root, target, need, () => this.frames(1));
    if (typeof way === 'string') throw refusal(verb, target, way);
    return way;
  }

  private async reachControl<T extends Selectable>(
    verb: string,
    target: Target,
    name: string,
    type: AnyClass<T>,
  ): Promise<[T, Approach]> {
    const way = await this.reach(verb, target, controlOf(name, type));
    return [way.receiver.$find(type) as T, way];
  }

  private async touch({ node, position, receiver }: Approach): Promise<Touch> {
    const touch = new Touch(this.player, node, position, hitAt);
    await this.endOtherEdits(receiver);
    await touch.land();
    return touch;
  }

  /** A touch anywhere else takes the focus from an input field. */
  private async endOtherEdits(touched: GameObject): Promise<void> {
    const fields = activeUnder(this.$root).flatMap((node) =>
      node === touched ? [] : (node.$find(TextInput) ?? []),
    );
    for (const field of fields)
      if (field.isFocused) await this.player.dispatch(() => field.DeactivateInputField());
  }

  private async finish({ settle = true }: ActionOptions = {}): Promise<void> {
    if (settle) await this.settle();
  }
}

/** As a touch on nothing does. A listener may have selected something else by now. */
function deselect(control: Selectable): void {
  const system = EventSystem.current;
  if (!control.$isDestroyed && system?.currentSelectedGameObject === control.gameObject)
    system.SetSelectedGameObject(null);
}

function refusal(verb: string, target: Target, reason: string): Error {
  return failure(`Cannot ${verb} ${describeTarget(target)}: ${reason}.`);
}
