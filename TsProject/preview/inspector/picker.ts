import { activeUnder, textOf } from '../../mock/driver/finder';
import { lineageOf } from '../../mock/driver/touch';
import type { GameObject } from '../../mock/engine/objects';
import { surfacesOnScreen } from '../../mock/engine/ui/raycast';
import type { Sections } from '../../runtime/unity/inspection/records';
import { byId, element } from '../dom';
import { colorOf } from '../draw/colors';
import { pixelOf } from '../input/aim';
import type { PreviewUnity } from '../preview-unity';
import type { Entry, Log } from './log';
import { causeRows, rowOf } from './log-panel';
import { namesInScreen } from './recording/targets';
import { row, show } from './rows';

/** Lets the user point at an object of the preview's own game, and says what is behind it. */
export class Picker {
  private readonly button = byId('pick', 'button');
  private node: GameObject | undefined;

  constructor(private readonly unity: PreviewUnity) {
    this.button.onclick = () => this.arm(this.button.ariaPressed !== 'true');
    byId('unpick', 'button').onclick = () => this.clear();
    // Before the game's own listener, which must not take this for a touch.
    byId('frame').addEventListener('pointerdown', (event) => this.pick(event), { capture: true });
  }

  /** Only the preview's game has objects to point at. */
  setEnabled(isEnabled: boolean): void {
    this.button.disabled = !isEnabled;
    this.clear();
  }

  show({ views, listeners }: Sections, log: Log): void {
    const { node } = this;
    if (node?.$isDestroyed) this.clear();
    if (!node || node.$isDestroyed) return;
    const owners = lineageOf(node).flatMap((above) =>
      views.filter((view) => view.node === above.GetInstanceID()),
    );
    const within = activeUnder(node).map((each) => each.GetInstanceID());
    // A toggle's or a field's graphics lie beneath it.
    const related = new Set([...within, ...lineageOf(node).map((each) => each.GetInstanceID())]);
    const value = (text: string): HTMLElement => element('span', 'value', text);
    show(byId('picked'), [
      row('node', namesInScreen(node).join('/')),
      ...owners.flatMap(({ name, screen, prefab }) => [
        row('view', name, value(`in ${screen}`)),
        ...(prefab === undefined ? [] : [row('prefab', prefab)]),
      ]),
      ...listeners.flatMap(({ name, control }) =>
        control && related.has(control.node) ? [row('binding', name, value(`→ ${control.path}`))] : [],
      ),
      ...(textOf(node) === undefined ? [] : originRows(log.lastTextOf(node.GetInstanceID()))),
    ]);
  }

  private arm(isArmed: boolean): void {
    this.button.ariaPressed = `${isArmed}`;
    byId('frame').classList.toggle('picking', isArmed);
  }

  private clear(): void {
    this.arm(false);
    this.node = undefined;
    byId('picked-card', 'section').hidden = true;
  }

  /** The topmost graphic that shows, whether or not it takes touches. */
  private pick(event: PointerEvent): void {
    if (this.button.ariaPressed !== 'true') return;
    event.stopPropagation();
    const point = pixelOf(event, this.unity);
    this.clear();
    this.node = surfacesOnScreen((graphic) => colorOf(graphic).a > 0).find(
      (surface) =>
        !surface.setting.hiddenBy && [surface, ...surface.masks].every((each) => each.holds(point)),
    )?.node;
    byId('picked').replaceChildren();
    byId('picked-card', 'section').hidden = !this.node;
  }
}

/** How a label got its text, or why that is not known. */
function originRows(text: Entry | undefined): HTMLElement[] {
  const remark = (words: string): HTMLElement => element('div', 'empty', words);
  if (!text)
    return [remark("No setText or binding was seen: the text is the prefab's, or was set through CS.")];
  if (text.causes.length > 0) return [rowOf(text), ...causeRows(text.causes)];
  return [
    rowOf(text),
    remark('Its cause is not known, as when a screen opens, a list scrolls or a timer fires.'),
  ];
}
