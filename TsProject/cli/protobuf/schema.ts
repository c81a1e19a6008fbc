import { Enum, type Field as ProtoField, MapField, Type } from 'protobufjs';
import type { ScalarName } from '../../runtime/sync/protobuf/scalars';
import type { Field, FieldType, Schema } from '../../runtime/sync/protobuf/schema';
import type { Declarations } from './read-proto';

/** Types that differ only in how they are laid out on the wire. */
const SAME_RANGE: Record<string, ScalarName> = {
  sint32: 'int32',
  sfixed32: 'int32',
  fixed32: 'uint32',
  sint64: 'int64',
  sfixed64: 'int64',
  fixed64: 'uint64',
};

export function schemaOf(declarations: Declarations): Schema {
  const messages: Record<string, Field[]> = {};
  const enums: Record<string, [string, number][]> = {};
  for (const [declaration, name] of declarations) {
    if (declaration instanceof Enum) enums[name] = Object.entries(declaration.values);
    else messages[name] = declaration.fieldsArray.map((field) => describe(field, declarations));
  }
  return { messages, enums };
}

export function hasBytes({ messages }: Schema, message: string): boolean {
  const reached = new Set([message]);
  for (const name of reached) {
    for (const { type } of messages[name] ?? []) {
      if (type === 'bytes') return true;
      if (typeof type === 'object' && 'message' in type) reached.add(type.message);
    }
  }
  return false;
}

function describe(field: ProtoField, declarations: Declarations): Field {
  if (field.delimited || field.declaringField)
    throw new Error(`${field.fullName} is a group or an extension. Use a plain field.`);
  const oneof = field.partOf && field.partOf.oneof.length > 1 ? field.partOf.name : undefined;
  const key = field instanceof MapField ? scalarName(field.keyType) : undefined;
  return {
    name: field.name,
    wire: `f${field.id}`,
    type: typeOf(field, declarations),
    rule: ruleOf(field),
    key,
    oneof,
  };
}

function typeOf({ type, resolvedType, options }: ProtoField, declarations: Declarations): FieldType {
  if (resolvedType) {
    const name = String(declarations.get(resolvedType));
    return resolvedType instanceof Type ? { message: name } : { enum: name };
  }
  const scalar = scalarName(type);
  if (options?.jstype !== 'JS_NUMBER') return scalar;
  return scalar === 'int64' ? 'int53' : scalar === 'uint64' ? 'uint53' : scalar;
}

function scalarName(type: string): ScalarName {
  return SAME_RANGE[type] ?? (type as ScalarName);
}

function ruleOf(field: ProtoField): Field['rule'] {
  if (field.map) return 'map';
  if (field.repeated) return 'repeated';
  if (field.required) return 'required';
  return field.hasPresence || field.resolvedType instanceof Type ? 'optional' : 'implicit';
}
