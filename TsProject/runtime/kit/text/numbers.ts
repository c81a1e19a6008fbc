import type { Affixes, NumberForms, NumberStyle, PluralRule } from './compiled';

type Fraction = NonNullable<NumberStyle['fraction']>;

const USUAL_FRACTION: Fraction = [0, 3];

/** What writing numbers needs of a language. */
export interface Numerals {
  readonly numbers: NumberForms;
  readonly plural: PluralRule;
}

export function formatNumber(value: number, style: NumberStyle, language: Numerals): string {
  if (!Number.isFinite(value)) return String(value);
  const { numbers } = language;
  const size = Math.abs(value);
  const [digits, affixes] =
    style.form === 'short'
      ? shorten(size, style.fraction, language)
      : style.form === 'percent'
        ? [round(size, 2, style.fraction ?? [0, 0]), numbers.percent]
        : [round(size, 0, style.fraction ?? USUAL_FRACTION), numbers.plain];
  const [whole = '', fraction] = digits.split('.');
  const written = group(whole, style, numbers) + (fraction ? numbers.point + fraction : '');
  // What rounds to zero has no sign.
  const isNegative = value < 0 && Number(digits) > 0;
  return affixes[isNegative ? 1 : 0].replace('#', localDigits(written, numbers));
}

/** The category of a number as it is written, so 0.9999 is `one` in English. */
export function pluralOf(value: number, isOrdinal: boolean, { plural }: Numerals): string {
  return Number.isFinite(value) ? plural(round(Math.abs(value), 0, USUAL_FRACTION), isOrdinal) : 'other';
}

/** As a clock shows it: `0:07`, `12:30`, `26:05:09`. */
export function formatDuration(seconds: number, { numbers }: Numerals): string {
  const parts = splitDuration(seconds);
  const hours = parts.days * 24 + parts.hours;
  const [first, ...rest] = [...(hours > 0 ? [hours] : []), parts.minutes, parts.seconds].map(String);
  return localDigits([first, ...rest.map((part) => part.padStart(2, '0'))].join(':'), numbers);
}

/**
 * A length of time as the arguments of a message that words it. Part of a second counts as a whole one, so that a
 * countdown shows zero only once it is over.
 */
export function splitDuration(seconds: number): Record<'days' | 'hours' | 'minutes' | 'seconds', number> {
  const whole = Math.max(Math.ceil(seconds), 0);
  return {
    days: Math.floor(whole / 86_400),
    hours: Math.floor(whole / 3600) % 24,
    minutes: Math.floor(whole / 60) % 60,
    seconds: whole % 60,
  };
}

function shorten(
  size: number,
  fraction: Fraction | undefined,
  { numbers, plural }: Numerals,
): [digits: string, affixes: Affixes] {
  const magnitude = magnitudeOf(size);
  const attempt = (at: number) => {
    const [power = 0, byCategory] = numbers.short[Math.min(at, numbers.short.length - 1)] ?? [];
    // Unless told otherwise it keeps two digits, and all that are before the point.
    const digits = round(size, -power, fraction ?? [0, Math.max(1 + power - magnitude, 0)]);
    const affixes = byCategory?.[digits] ?? byCategory?.[plural(digits)] ?? byCategory?.other;
    return { digits, affixes, reached: magnitudeOf(Number(digits)) + power };
  };
  const first = attempt(magnitude);
  // 999,999 rounds up to the next form.
  const { digits, affixes } = first.reached > magnitude ? attempt(magnitude + 1) : first;
  return [digits, affixes ?? numbers.plain];
}

function magnitudeOf(size: number): number {
  return Number(size.toExponential().split('e')[1]);
}

/** `size` times ten to the `power`. It rounds decimal digits, since in binary 1.005 is less than it looks. */
function round(size: number, power: number, [fewest, most]: Fraction): string {
  if (power === 0 && fewest === 0 && Number.isSafeInteger(size)) return String(size);
  const [mantissa = '', exponent] = size.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const count = Number(exponent) + 1 + power + most;
  let kept = `0${digits.slice(0, Math.max(count, 0)).padEnd(count, '0')}`;
  if (Number(digits[count]) >= 5)
    kept = kept.replace(/([0-8])(9*)$/, (_, digit: string, nines: string) =>
      String(Number(digit) + 1).padEnd(nines.length + 1, '0'),
    );
  kept = kept.replace(/^0+/, '').padStart(most + 1, '0');
  const point = kept.length - most;
  const fraction = kept.slice(point).replace(/0+$/, '').padEnd(fewest, '0');
  return kept.slice(0, point) + (fraction && `.${fraction}`);
}

function group(whole: string, { form, isUngrouped }: NumberStyle, numbers: NumberForms): string {
  const [last, others, fewest] = form === 'percent' ? numbers.percentGroups : numbers.groups;
  if (isUngrouped || whole.length < last + Math.max(fewest, form === 'short' ? 2 : 1)) return whole;
  let written = whole.slice(-last);
  for (let end = whole.length - last; end > 0; end -= others)
    written = whole.slice(Math.max(end - others, 0), end) + numbers.separator + written;
  return written;
}

function localDigits(text: string, { digits }: NumberForms): string {
  return digits ? text.replace(/\d/g, (digit) => digits[Number(digit)] ?? digit) : text;
}
