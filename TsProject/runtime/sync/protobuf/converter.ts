import { getOwn, isPlainObject, setOwn } from '../../core/plain-data';
import { enumScalar, type Scalar, type ScalarName, SCALARS } from './scalars';
import type { Field, FieldType, Schema } from './schema';

/** Converting recurses, and QuickJS has room for about 200 calls. */
const MAX_DEPTH = 24;

type Fields = Record<string, unknown>;

/** Turns checked plain data into what the static code encodes, and what it decodes into plain data. */
export class Converter {
  private readonly enums: Map<string, Scalar>;

  constructor(private readonly schema: Schema) {
    this.enums = new Map(Object.entries(schema.enums).map(([name, values]) => [name, enumScalar(values)]));
  }

  toWire(type: FieldType, value: unknown, path: string, depth = 0): unknown {
    if (!isMessage(type)) {
      const scalar = this.scalarOf(type);
      if (!scalar.accepts(value)) throw mustBe(path, scalar.expected);
      return scalar.toWire ? scalar.toWire(value) : value;
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value)) throw mustBe(path, 'an object');
    const wire: Fields = {};
    const chosen: string[] = [];
    for (const field of this.fieldsOf(type.message, path, depth)) {
      const given = getOwn(value, field.name);
      if (given === undefined && field.rule === 'optional') continue;
      if (field.rule === 'implicit' && this.isZero(field.type, given)) continue;
      choose(chosen, field, path);
      wire[field.wire] = this.fieldToWire(field, given, `${path}.${field.name}`, depth + 1);
    }
    return wire;
  }

  fromWire(type: FieldType, wire: unknown, path: string, depth = 0): unknown {
    if (!isMessage(type)) {
      const scalar = this.scalarOf(type);
      if (wire === undefined) return scalar.zero;
      const value = scalar.fromWire ? scalar.fromWire(wire) : wire;
      if (typeof value === 'number' && !scalar.accepts(value)) throw mustBe(path, scalar.expected);
      return value;
    }
    const value: Fields = {};
    const chosen: string[] = [];
    for (const field of this.fieldsOf(type.message, path, depth)) {
      const given = getOwn(wire ?? {}, field.wire);
      if (given === undefined && field.rule === 'optional') continue;
      choose(chosen, field, path);
      value[field.name] = this.fieldFromWire(field, given, `${path}.${field.name}`, depth + 1);
    }
    return value;
  }

  private fieldToWire(
    { rule, type, key = 'string' }: Field,
    value: unknown,
    path: string,
    depth: number,
  ): unknown {
    if (rule !== 'repeated' && rule !== 'map') return this.toWire(type, value, path, depth);
    const items: unknown[] = [];
    if (rule === 'repeated') {
      if (!Array.isArray(value)) throw mustBe(path, 'an array');
      for (const item of value) items.push(this.toWire(type, item, `${path}[${items.length}]`, depth));
    } else {
      if (!isPlainObject(value)) throw mustBe(path, 'a plain object');
      for (const [name, item] of Object.entries(value)) {
        const f1 = this.toWire(key, parseKey(key, name), `A key of ${path}`);
        items.push({ f1, f2: this.toWire(type, item, `${path}.${name}`, depth) });
      }
    }
    return items;
  }

  private fieldFromWire(
    { rule, type, key = 'string' }: Field,
    wire: unknown,
    path: string,
    depth: number,
  ): unknown {
    if (rule !== 'repeated' && rule !== 'map') return this.fromWire(type, wire, path, depth);
    const items = (wire ?? []) as object[];
    if (rule === 'repeated') {
      const list: unknown[] = [];
      for (const item of items) list.push(this.fromWire(type, item, path, depth));
      return list;
    }
    const record = {};
    for (const entry of items) {
      const name = String(this.fromWire(key, getOwn(entry, 'f1'), path));
      setOwn(record, name, this.fromWire(type, getOwn(entry, 'f2'), path, depth));
    }
    return record;
  }

  private fieldsOf(message: string, path: string, depth: number): readonly Field[] {
    if (depth > MAX_DEPTH) throw mustBe(path, `nested at most ${MAX_DEPTH} deep`);
    return this.schema.messages[message] as readonly Field[];
  }

  private isZero(type: FieldType, value: unknown): boolean {
    return type === 'bytes'
      ? value instanceof Uint8Array && value.length === 0
      : value === this.scalarOf(type).zero;
  }

  private scalarOf(type: FieldType): Scalar {
    return typeof type === 'string'
      ? SCALARS[type]
      : (this.enums.get((type as { enum: string }).enum) as Scalar);
  }
}

function isMessage(type: FieldType): type is { message: string } {
  return typeof type === 'object' && 'message' in type;
}

function choose(chosen: string[], { oneof }: Field, path: string): void {
  if (oneof === undefined) return;
  if (chosen.includes(oneof)) throw new Error(`${path} has more than one field of the oneof '${oneof}'.`);
  chosen.push(oneof);
}

/** A key that is not written the way that it will be read back stays a string, and so is refused. */
function parseKey(type: ScalarName, name: string): unknown {
  const parsed = type === 'bool' ? name === 'true' : type.endsWith('32') ? Number(name) : name;
  return String(parsed) === name ? parsed : name;
}

function mustBe(path: string, expected: string): Error {
  return new Error(`${path} must be ${expected}.`);
}
