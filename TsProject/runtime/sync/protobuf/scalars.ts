/** How one kind of field passes between plain data and protobufjs, which would wrap or round a bad value. */
export interface Scalar {
  readonly zero: unknown;
  /** What a value must be, for an error. */
  readonly expected: string;
  accepts(value: unknown): boolean;
  toWire?(value: unknown): unknown;
  fromWire?(value: unknown): unknown;
}

/** What an enum field reads as when its number is not in this build's .proto. */
export const UNRECOGNIZED = 'UNRECOGNIZED';

const LONE_SURROGATE = /[\ud800-\udfff]/u;
const DECIMAL = /^(0|-?[1-9]\d{0,19})$/;

const integer = (min: number, max: number): Scalar => ({
  zero: 0,
  expected: `a whole number from ${min} to ${max}`,
  accepts: (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
});

const decimal = (min: bigint, max: bigint): Scalar => ({
  zero: '0',
  expected: `a string of digits from ${String(min)} to ${String(max)}`,
  accepts: (value) =>
    typeof value === 'string' && DECIMAL.test(value) && BigInt(value) >= min && BigInt(value) <= max,
  fromWire: String,
});

const safeInteger = (min: number): Scalar => ({
  ...integer(min, Number.MAX_SAFE_INTEGER),
  fromWire: (value) => (value as { toNumber(): number }).toNumber(),
});

const real = (round: (value: number) => number): Scalar => ({
  zero: 0,
  expected: 'a finite number',
  accepts: (value) => typeof value === 'number' && Number.isFinite(round(value)),
});

export const SCALARS = {
  bool: { zero: false, expected: 'true or false', accepts: (value) => typeof value === 'boolean' },
  string: {
    zero: '',
    expected: 'a string with no half of a surrogate pair',
    accepts: (value) => typeof value === 'string' && !LONE_SURROGATE.test(value),
  },
  bytes: {
    zero: new Uint8Array(),
    expected: 'a Uint8Array',
    accepts: (value) => value instanceof Uint8Array,
    // A copy, since protobufjs gives a view of the whole frame, and in Node a Buffer.
    fromWire: (value) => new Uint8Array(value as Uint8Array),
  },
  float: real(Math.fround),
  double: real(Number),
  int32: integer(-(2 ** 31), 2 ** 31 - 1),
  uint32: integer(0, 2 ** 32 - 1),
  int64: decimal(-0x8000000000000000n, 0x7fffffffffffffffn),
  uint64: decimal(0n, 0xffffffffffffffffn),
  int53: safeInteger(Number.MIN_SAFE_INTEGER),
  uint53: safeInteger(0),
} satisfies Record<string, Scalar>;

export type ScalarName = keyof typeof SCALARS;

export function enumScalar(values: readonly (readonly [name: string, number: number])[]): Scalar {
  const numbers = new Map<unknown, number>(values);
  // Of two aliases, the first names the number.
  const names = new Map<unknown, string>(values.map(([name, number]) => [number, name] as const).reverse());
  return {
    zero: values[0]?.[0],
    expected: `one of ${[...numbers.keys()].join(', ')}`,
    accepts: (value) => numbers.has(value),
    toWire: (value) => numbers.get(value),
    fromWire: (value) => names.get(value) ?? UNRECOGNIZED,
  };
}
