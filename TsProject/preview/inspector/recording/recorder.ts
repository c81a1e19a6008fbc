import type { RecordedTarget, Step } from '../../../dev-protocol/recording';
import { DRAG, TAP } from '../../../mock/driver/approach';
import { controlsUnder } from '../../../mock/driver/controls';
import { activeUnder } from '../../../mock/driver/finder';
import { GameObject } from '../../../mock/engine/objects';
import { Chooser, Scrollbar, type ScrollRect, Slider, TextInput, Toggle } from '../../../mock/engine/ui';
import { LineType } from '../../../mock/engine/ui/input-field';
import { instanceOf } from '../../../mock/interop/values';
import type { Pair } from '../../../mock/layout/sizes';
import { findSlot } from '../../../runtime/unity/launch';
import { scrollRectAround } from '../../input/aim';
import type { PreviewUnity } from '../../preview-unity';
import { Sightings } from './sightings';
import { targetOf } from './targets';

/** A press that lasts this long is a long one, as it is by default for `onLongPress`. */
const LONG_PRESS_SECONDS = 0.5;

/** An action whose outcome is not known until the next begins, such as typing. */
interface OpenAction {
  readonly control: { readonly $isDestroyed: boolean };
  /** Its step, were it to end now. */
  readonly read: () => Step | undefined;
  step?: Step;
}

interface Press {
  readonly tapped?: { readonly target: RecordedTarget; readonly toggle?: boolean };
  readonly dragged?: RecordedTarget;
}

/** Turns what a player does into the steps of a test. Each method is called just before the game hears of it. */
export class Recorder {
  private readonly steps: Step[] = [];
  private readonly sightings = new Sightings();
  private open: OpenAction | undefined;
  private press: Press | undefined;
  private focused: TextInput | undefined;
  private device = '';

  constructor(private readonly unity: PreviewUnity) {}

  /** Call it a few times a second, and before each key. */
  look(): void {
    const nodes = activeUnder(this.unity.$root);
    const field = nodes.map((node) => node.$find(TextInput)).find((each) => each?.isFocused);
    this.sightings.look(nodes);
    if (field && field !== this.focused) this.openTyping(field);
    this.focused = field;
    const { open } = this;
    if (open && !open.control.$isDestroyed) open.step = open.read();
  }

  land(hit: GameObject | undefined): void {
    this.look();
    this.press = undefined;
    if (!hit?.$isLive) return;
    const usable = controlsUnder(this.unity.$root).map(({ gameObject }) =>
      instanceOf(GameObject, gameObject, 'A control'),
    );
    const [tapped, dragged] = [TAP, DRAG].map((need) => usable.find((node) => node === need.receiverOf(hit)));
    const valued = tapped?.$find(Slider) ?? tapped?.$find(Chooser);
    // Typing begins once the field has the focus.
    if (tapped?.$find(TextInput)) return;
    if (valued) {
      this.openChange(valued);
      return;
    }
    const scrollRect = dragged && scrollRectAround(dragged);
    const isScrolling = scrollRect?.gameObject === dragged || dragged?.$find(Scrollbar) !== undefined;
    if (scrollRect && isScrolling) this.openScroll(scrollRect);
    else if (tapped ?? dragged) this.beginAction();
    const toggle = tapped?.$find(Toggle);
    this.press = {
      tapped: tapped && { target: this.targetOf(tapped), toggle: toggle && !toggle.isOn },
      dragged: dragged && !isScrolling ? this.targetOf(dragged) : undefined,
    };
  }

  /** `distance` is undefined if the finger stayed where it landed. */
  lift(seconds: number, distance: Pair | undefined): void {
    const { tapped, dragged } = this.press ?? {};
    this.press = undefined;
    if (distance && dragged) this.steps.push(['drag', dragged, rounded(distance)]);
    if (distance || !tapped) return;
    this.closeAction();
    const { target, toggle } = tapped;
    if (seconds >= LONG_PRESS_SECONDS) this.steps.push(['longPress', target, Math.ceil(seconds * 10) / 10]);
    else this.steps.push(toggle === undefined ? ['click', target] : ['toggle', target, toggle]);
  }

  turnWheel(hit: GameObject | undefined): void {
    const scrollRect = hit?.$isLive ? scrollRectAround(hit) : undefined;
    if (scrollRect && scrollRect !== this.open?.control) this.openScroll(scrollRect);
  }

  pressEnter(): void {
    this.look();
    const { step, control } = this.open ?? {};
    if (step?.[0] !== 'type' || !(control instanceof TextInput) || !control.isFocused) return;
    if (control.$lineType === LineType.MultiLineNewline) return;
    this.open = { control, read: () => this.open?.step, step: ['type', step[1], step[2], { end: 'submit' }] };
  }

  /** The game drops a press during a transition. A test would wait for its end, and so go back once too often. */
  pressBack(): void {
    if (isInTransition()) return;
    this.beginAction();
    this.steps.push(['pressBack']);
  }

  chooseLanguage(tag: string): void {
    this.beginAction();
    this.steps.push(['chooseLanguage', tag]);
    // A field keeps its focus through the menu, and what is typed next is a step of its own.
    this.focused = undefined;
  }

  /** All so far, ending with checks of what has appeared since the last action. */
  finish(): Step[] {
    this.beginAction();
    return [...this.steps];
  }

  private openTyping(field: TextInput): void {
    this.noteScreen();
    const target = this.targetOf(field.gameObject);
    // Once the edit has ended, the game may change the text.
    const read = (): Step | undefined =>
      field.isFocused ? ['type', target, field.text, { end: 'blur' }] : this.open?.step;
    this.open = { control: field, read };
  }

  private openChange(control: Slider | Chooser): void {
    this.beginAction();
    const [target, before] = [this.targetOf(control.gameObject), control.value];
    const verb = control instanceof Slider ? 'slide' : 'choose';
    this.open = {
      control,
      read: () => (control.value === before ? undefined : [verb, target, control.value]),
    };
  }

  private openScroll(control: ScrollRect): void {
    this.beginAction();
    const positionOf = (): Pair => control.$content?.anchoredPosition ?? { x: 0, y: 0 };
    const [target, { x, y }] = [this.targetOf(control.gameObject), positionOf()];
    const read = (): Step | undefined => {
      const distance = rounded({ x: positionOf().x - x, y: positionOf().y - y });
      return distance.x === 0 && distance.y === 0 ? undefined : ['scroll', target, distance];
    };
    this.open = { control, read };
  }

  private beginAction(): void {
    this.look();
    this.noteScreen();
  }

  /** Ends the last action, and has the test check what came of it. */
  private noteScreen(): void {
    this.closeAction();
    const { screen, safeArea } = this.unity;
    const device: Step[] = [
      ['setScreenSize', screen.width, screen.height],
      ['setSafeArea', safeArea.x, safeArea.y, safeArea.width, safeArea.height],
    ];
    if (JSON.stringify(device) !== this.device) this.steps.push(...device);
    this.device = JSON.stringify(device);
    const { texts, screensGone } = this.sightings.take();
    for (const name of screensGone) if (!this.unity.isShowing(name)) this.steps.push(['waitUntilGone', name]);
    for (const target of texts) this.steps.push(['waitFor', target]);
  }

  private closeAction(): void {
    if (this.open?.step) this.steps.push(this.open.step);
    this.open = undefined;
  }

  /** The player may have waited for it, so a test does too, unless it was there at the last action. */
  private targetOf(node: GameObject): RecordedTarget {
    const target = targetOf(this.unity.$root, node);
    if (this.sightings.cameLate(node)) this.steps.push(['waitFor', target]);
    return target;
  }
}

function isInTransition(): boolean {
  const screens = findSlot()?.game?.scenes.screens.live.all ?? [];
  return screens.some(
    ({ group, phase }) => group === undefined && (phase === 'entering' || phase === 'leaving'),
  );
}

function rounded({ x, y }: Pair): Pair {
  return { x: Math.round(x), y: Math.round(y) };
}
