import {
  derive,
  type Observable,
  refreshLists,
  type Services,
  type Store,
  TemplateCopied,
  type Token,
  ViewAttached,
} from 'puerstage';
import { defineSavedStore } from '../saved/saved-store';
import { Catalog } from './catalog';
import type { CompiledLanguage, Language, Rewrite } from './compiled';
import { Labels } from './labels';
import type { Phrase } from './phrase';
import { TEXT_TOOL, type TextTool } from './tool';

/** Until the player chooses, there is no tag, and the game follows the device. */
interface Choice {
  tag?: string;
}

/** Puts phrases into the player's language. */
export class Translator<Tag extends string = string> {
  /** The fallback first. */
  readonly languages: readonly Language<Tag>[];
  /** The one that is showing. Labels have been redrawn by the time that a listener hears of a change. */
  readonly language: Observable<Tag>;
  readonly #services: Services;
  readonly #compiled: readonly CompiledLanguage<Tag>[];
  readonly #choice: Store<Choice>;
  readonly #labels: Labels;
  #catalog: Catalog | undefined;
  #rewrite: Rewrite | undefined;

  constructor(services: Services, compiled: readonly CompiledLanguage<Tag>[], choice: Store<Choice>) {
    const { scope, messages } = services;
    const device: number = CS.UnityEngine.Application.systemLanguage;
    const usual = (compiled.find(({ devices }) => devices.includes(device)) ?? compiled[0]) as Language<Tag>;
    this.#services = services;
    this.#compiled = compiled;
    this.#choice = choice;
    this.languages = compiled.map(({ tag, name }) => ({ tag, name }));
    this.language = derive([choice.at('tag')], (chosen) => (this.#find(chosen) ?? usual).tag);

    const labels = (this.#labels = new Labels(() => this.#currentCatalog()));
    this.language.listen(scope, () => this.#redraw());
    messages.on(ViewAttached, scope, ({ view }) => labels.attach(view));
    messages.on(TemplateCopied, scope, ({ template, copy }) => labels.copy(template, copy));
    (globalThis as { [TEXT_TOOL]?: TextTool })[TEXT_TOOL]?.(this, scope);
  }

  /** Shows the game in that language, now and on later launches. With `undefined`, it follows the device again. */
  choose(tag: Tag | undefined): void {
    if (tag !== undefined && !this.#find(tag))
      throw new Error(
        `The game has no language '${tag}'. It has ${this.languages.map((each) => each.tag).join(', ')}.`,
      );
    // At once: called from a listener, this returns before the labels are redrawn.
    this.#catalog = undefined;
    this.#choice.set('tag', tag);
  }

  /** The phrase in today's words, for what is not a label, such as a notification. */
  format(phrase: Phrase): string {
    return this.#currentCatalog().format(phrase, false);
  }

  /** @internal Passes each message through `rewrite` from now on. */
  rewriteWith(rewrite: Rewrite | undefined): void {
    this.#rewrite = rewrite;
    this.#redraw();
  }

  #redraw(): void {
    this.#catalog = undefined;
    this.#labels.redraw();
    refreshLists(this.#services);
  }

  #currentCatalog(): Catalog {
    return (this.#catalog ??= new Catalog(
      this.#find(this.language.get()) as CompiledLanguage,
      this.#compiled,
      this.#rewrite,
    ));
  }

  #find(tag: string | undefined): CompiledLanguage<Tag> | undefined {
    return this.#compiled.find((each) => each.tag === tag);
  }
}

/** Declares the game's languages, the fallback first. Generated code calls it. */
export function defineTexts<Tag extends string>(
  languages: readonly CompiledLanguage<Tag>[],
): Token<Translator<Tag>> {
  const choice = defineSavedStore<Choice>('puerstage-language', {});
  return { name: 'texts', create: (services) => new Translator(services, languages, services.get(choice)) };
}
