import { type BaseViewComponent, isAlive } from 'puerstage';
import type { Catalog } from './catalog';
import { keyOf } from './compiled';
import type { Phrase } from './phrase';

type Label = Parameters<BaseViewComponent['setText']>[0];
type Node = CS.UnityEngine.GameObject;

/** What a label was asked to show. `typed` is for a prefab's own text, which leaves its settings as they are. */
interface Request {
  readonly phrase: Phrase;
  readonly kind: 'literal' | 'rich' | 'typed';
}

interface Entry extends Request {
  readonly view: BaseViewComponent;
  /** What it read afterwards. If it reads otherwise now, somebody else has written to it since. */
  readonly shown: string;
}

/** The labels of the game that each view belongs to. */
const labelsByView = /* @__PURE__ */ new WeakMap<BaseViewComponent, Labels>();

/** Remembers what each label says, to say it again in another language. */
export class Labels {
  readonly #catalog: () => Catalog;
  readonly #entries = new Map<Label, Entry>();
  readonly #byView = new Map<BaseViewComponent, Set<Label>>();

  constructor(catalog: () => Catalog) {
    this.#catalog = catalog;
  }

  /** Takes on a view until it ends, and translates what was typed into its prefab. */
  attach(view: BaseViewComponent): void {
    const labels = new Set<Label>();
    this.#byView.set(view, labels);
    labelsByView.set(view, this);
    view.scope.add(() => {
      for (const label of labels) if (this.#entries.get(label)?.view === view) this.#entries.delete(label);
      this.#byView.delete(view);
      labelsByView.delete(view);
    });
    this.translate(view, view.gameObject);
  }

  translate(view: BaseViewComponent, node: Node): void {
    const catalog = this.#catalog();
    for (const label of labelsUnder(node)) {
      // A widget's labels may have been met as its owner's.
      if (this.#entries.has(label)) continue;
      // TextMeshPro's text is null until it has been given one.
      const text: unknown = label.text;
      if (typeof text !== 'string') continue;
      // Most are typed exactly as their keys, which spares them a regular expression.
      const key = catalog.hasPlain(text) ? text : keyOf(text);
      if (catalog.hasPlain(key)) this.show(view, label, { phrase: { key }, kind: 'typed' });
    }
  }

  /** A copy of a translated label would not be known again, so it gets back its key, for its own view to find. */
  copy(original: Node, copy: Node): void {
    const requests = labelsUnder(original).map((label) => this.#currentEntryOf(label));
    if (!requests.some(Boolean)) return;
    labelsUnder(copy).forEach((label, index) => {
      const request = requests[index];
      if (request?.kind === 'typed') label.text = request.phrase.key;
    });
  }

  show(view: BaseViewComponent, label: Label, { phrase, kind }: Request): void {
    const text = this.#catalog().format(phrase, kind === 'rich');
    if (kind === 'typed') label.text = text;
    else if (kind === 'rich') view.setRichText(label, text);
    else view.setText(label, text);
    this.#entries.set(label, { phrase, kind, view, shown: kind === 'typed' ? text : label.text });
    this.#byView.get(view)?.add(label);
  }

  forget(label: Label): void {
    this.#entries.delete(label);
  }

  redraw(): void {
    for (const label of this.#entries.keys()) {
      const entry = this.#currentEntryOf(label);
      if (entry) this.show(entry.view, label, entry);
      else this.forget(label);
    }
  }

  #currentEntryOf(label: Label): Entry | undefined {
    const entry = this.#entries.get(label);
    return entry && isAlive(label as CS.UnityEngine.Object) && label.text === entry.shown ? entry : undefined;
  }
}

function labelsUnder(node: Node): Label[] {
  const found = CS.PuerStage.Bridge.Current.Ui.LabelsUnder(node);
  const labels: Label[] = [];
  for (let index = 0, count = found.Length; index < count; index++)
    labels.push(found.get_Item(index) as Label);
  return labels;
}

function labelsOf(view: BaseViewComponent): Labels | undefined {
  const labels = labelsByView.get(view);
  if (labels || view.scope.isEnded) return labels;
  throw new Error(
    `${view.constructor.name} cannot show a phrase: it has no objects yet, or it opened before the game had its text. Call game.get(Texts) in the game's setup.`,
  );
}

/** Shows a phrase, and shows it again when the language changes. Tags have no effect. A string is shown as it is. */
export function setPhrase(view: BaseViewComponent, label: Label, phrase: Phrase | string): void {
  const labels = labelsOf(view);
  if (typeof phrase !== 'string') return labels?.show(view, label, { phrase, kind: 'literal' });
  labels?.forget(label);
  view.setText(label, phrase);
}

/** As `setPhrase`, but the tags in the message take effect. Those in its arguments never do. */
export function setRichPhrase(view: BaseViewComponent, label: Label, phrase: Phrase): void {
  labelsOf(view)?.show(view, label, { phrase, kind: 'rich' });
}

/** Translates the labels typed into objects that a view has instantiated by itself. */
export function translateLabels(view: BaseViewComponent, node: Node): void {
  labelsOf(view)?.translate(view, node);
}
