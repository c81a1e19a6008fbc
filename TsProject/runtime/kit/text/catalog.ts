import {
  type CompiledLanguage,
  type LanguageData,
  type Message,
  own,
  type Part,
  type Rewrite,
} from './compiled';
import { formatDuration, formatNumber, type Numerals, pluralOf } from './numbers';
import { BUILT_IN, type Phrase } from './phrase';

const ZERO_WIDTH_SPACE = '\u200b';

/** One language, unpacked. Its fallback is unpacked only if a message is lacking. */
export class Catalog {
  readonly #language: CompiledLanguage;
  readonly #languages: readonly CompiledLanguage[];
  readonly #rewrite: Rewrite | undefined;
  readonly #messages: LanguageData['messages'];
  readonly #numerals: Numerals;
  #fallback: Catalog | undefined;

  constructor(language: CompiledLanguage, languages: readonly CompiledLanguage[], rewrite?: Rewrite) {
    const { messages, numbers } = JSON.parse(language.json) as LanguageData;
    this.#language = language;
    this.#languages = languages;
    this.#rewrite = rewrite;
    this.#messages = messages;
    this.#numerals = { numbers, plural: language.plural };
  }

  /** Whether `key` has a message that takes no arguments. */
  hasPlain(key: string): boolean {
    return typeof this.#find(key)?.[0] === 'string';
  }

  /** With `isRich`, the result is markup in which only the messages' own tags take effect. */
  format(phrase: Phrase, isRich: boolean): string {
    return this.#append('', phrase, isRich);
  }

  #append(before: string, { key, values = {} }: Phrase, isRich: boolean): string {
    const found = this.#find(key);
    // A phrase may have been saved by a build that had the key.
    if (!found) return appendLiteral(before, key, isRich);
    const [message, numerals] = found;
    if (typeof message === 'string' && !this.#rewrite) return before + message;
    let text = before;

    const write = (parts: Message): void => {
      for (const part of typeof parts === 'string' ? [parts] : parts) {
        if (typeof part === 'string') text += part;
        else writeArgument(part);
      }
    };
    const writeArgument = (part: Exclude<Part, string>): void => {
      const value = own(values, part[1]) ?? `{${part[1]}}`;
      if (part[0] === 'select') {
        write(own(part[2], typeof value === 'object' ? value.key : String(value)) ?? part[2].other ?? '');
      } else if (part[0] === 'plural' || part[0] === 'selectordinal') {
        const [kind, , cases, offset] = part;
        const category = pluralOf(Number(value) - offset, kind === 'selectordinal', numerals);
        write(cases[`=${Number(value)}`] ?? cases[category] ?? cases.other ?? '');
      } else if (typeof value === 'object') {
        text = this.#append(text, value, isRich);
      } else if (typeof value === 'string') {
        text = appendLiteral(text, value, isRich);
      } else if (part[0] === 'duration') {
        write(formatDuration(value, numerals));
      } else {
        const [style = {}, offset = 0] = part[0] === 'number' ? [part[2], part[3]] : [];
        write(formatNumber(value - offset, style, numerals));
      }
    };
    write(this.#rewrite && !own(BUILT_IN, key) ? this.#rewrite(message) : message);
    return text;
  }

  /** A message from a fallback comes with the plural rules that it was written for. */
  #find(key: string): [Message, Numerals] | undefined {
    const message = own(BUILT_IN, key) ?? own(this.#messages, key);
    if (message === undefined) return undefined;
    if (message !== null) return [message, this.#numerals];
    const next = this.#languages.find(({ tag }) => tag === this.#language.fallback);
    return next && (this.#fallback ??= new Catalog(next, this.#languages)).#find(key);
  }
}

/**
 * Legacy labels have no escapes, but a zero-width space spoils a tag, and one of TextMeshPro's `\n`, in both kinds of
 * label. One that the message has left open is spoilt too, or the argument could finish it.
 */
function appendLiteral(before: string, literal: string, isRich: boolean): string {
  if (!isRich) return before + literal;
  const spoil = `$&${ZERO_WIDTH_SPACE}`;
  return before.replace(/<(?=[^<>]*$)|\\$/g, spoil) + literal.replace(/\0/g, '').replace(/[<\\]/g, spoil);
}
