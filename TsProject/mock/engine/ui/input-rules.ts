// What an input field lets a player type.
import { csEnum } from '../../interop/strict';

/** What `character` becomes between two parts of a text: itself, another, or nothing. */
type Rule = (character: string, before: string, after: string) => string;
type Test = (...place: Parameters<Rule>) => boolean;

const only =
  (allows: Test): Rule =>
  (character, before, after) =>
    allows(character, before, after) ? character : '';

const isAlphanumeric = (character: string): boolean => /[a-z\d]/i.test(character);

/** A minus comes first, and there is one point at most. */
const number =
  (characters: RegExp): Test =>
  (character, before, after) =>
    characters.test(character) && /^-?[^-.,]*(?:[.,][^-.,]*)?$/.test(before + character + after);

/** Each word has one capital, and one sign at most stands between two words. */
const name: Rule = (character, before, after) => {
  const followsSign = /[ '-]$/.test(before);
  if (/\p{L}/u.test(character)) {
    if (before === '' || /[ -]$/.test(before)) return character.toUpperCase();
    return followsSign ? character : character.toLowerCase();
  }
  const isAllowed =
    character === "'" ? !(before + after).includes("'") : /[ -]/.test(character) && before !== '';
  return isAllowed && !followsSign && !/^[ '-]/.test(after) ? character : '';
};

/** By their names in `CharacterValidation`. */
export const RULES: Readonly<Record<string, Rule | undefined>> = {
  Digit: only((character) => /\d/.test(character)),
  Integer: only(number(/[\d-]/)),
  Decimal: only(number(/[\d.,-]/)),
  Alphanumeric: only(isAlphanumeric),
  Name: name,
  EmailAddress: only((character, before, after) => {
    if (character === '@') return !(before + after).includes('@');
    if (character === '.') return !before.endsWith('.') && !after.startsWith('.');
    return isAlphanumeric(character) || /[!#$%&'*+\-/=?^_`{|}~]/.test(character);
  }),
};

export const CONTENT_TYPES = {
  ...{ Standard: 0, Autocorrected: 1, IntegerNumber: 2, DecimalNumber: 3, Alphanumeric: 4 },
  ...{ Name: 5, EmailAddress: 6, Password: 7, Pin: 8, Custom: 9 },
};

export const TouchScreenKeyboardType = csEnum('UnityEngine.TouchScreenKeyboardType', {
  ...{ Default: 0, ASCIICapable: 1, NumbersAndPunctuation: 2, URL: 3, NumberPad: 4, PhonePad: 5 },
  ...{ NamePhonePad: 6, EmailAddress: 7, Social: 9, Search: 10, DecimalPad: 11, OneTimeCode: 12 },
});

type Keyboard = keyof typeof TouchScreenKeyboardType;

/** What differs between the two kinds of field. */
export interface Validations {
  /** Those in its `CharacterValidation`, in their order. */
  readonly names: readonly string[];
  /** The one that a PIN has. */
  readonly pin: string;
  readonly nameKeyboard: Keyboard;
}

export const validationEnum = (owner: string, { names }: Validations): Readonly<Record<string, number>> =>
  csEnum(`${owner}.CharacterValidation`, Object.fromEntries(names.map((each, value) => [each, value])));

/** The rule and the keyboard that a content type brings. */
export function presetOf(type: number, { pin, nameKeyboard }: Validations): readonly [string, Keyboard] {
  const presets: Readonly<Record<number, readonly [string, Keyboard]>> = {
    [CONTENT_TYPES.IntegerNumber]: ['Integer', 'NumbersAndPunctuation'],
    [CONTENT_TYPES.DecimalNumber]: ['Decimal', 'NumbersAndPunctuation'],
    [CONTENT_TYPES.Alphanumeric]: ['Alphanumeric', 'ASCIICapable'],
    [CONTENT_TYPES.Name]: ['Name', nameKeyboard],
    [CONTENT_TYPES.EmailAddress]: ['EmailAddress', 'EmailAddress'],
    [CONTENT_TYPES.Pin]: [pin, 'NumberPad'],
  };
  return presets[type] ?? ['None', 'Default'];
}
