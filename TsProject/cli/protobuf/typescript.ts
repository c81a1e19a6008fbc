import { UNRECOGNIZED } from '../../runtime/sync/protobuf/scalars';
import type { Field, FieldType, Schema } from '../../runtime/sync/protobuf/schema';
import { hasBytes } from './schema';

const TYPE_NAMES: Record<string, string> = {
  bool: 'boolean',
  string: 'string',
  bytes: 'Uint8Array',
  int64: 'string',
  uint64: 'string',
};

/** For each message an interface and a codec of the same name, and for each enum a union of its names. */
export function declarationsOf(schema: Schema): string[] {
  const enums = Object.entries(schema.enums).map(([name, values]) => {
    const names = [...values.map(([value]) => value), UNRECOGNIZED];
    return `export type ${name} = ${names.map((value) => `'${value}'`).join(' | ')};`;
  });
  const messages = Object.entries(schema.messages).map(([name, fields]) =>
    [
      `export interface ${name} {`,
      ...fields.map(propertyOf),
      '}',
      `export const ${name} = codec<${name}>('${name}', ${String(hasBytes(schema, name))});`,
    ].join('\n'),
  );
  return [...enums, ...messages];
}

function propertyOf({ name, type, rule }: Field): string {
  const single = typeName(type);
  const whole =
    rule === 'repeated'
      ? `readonly ${single}[]`
      : rule === 'map'
        ? `{ readonly [key: string]: ${single} }`
        : single;
  return `  readonly ${name}${rule === 'optional' ? '?' : ''}: ${whole};`;
}

function typeName(type: FieldType): string {
  if (typeof type === 'string') return TYPE_NAMES[type] ?? 'number';
  return 'message' in type ? type.message : type.enum;
}
