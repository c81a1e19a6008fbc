import type { ScalarName } from './scalars';

/** What `puerstage generate` records of a .proto file, beside its static code. */
export interface Schema {
  readonly messages: Readonly<Record<string, readonly Field[]>>;
  readonly enums: Readonly<Record<string, readonly (readonly [name: string, number: number])[]>>;
}

export type FieldType = ScalarName | { readonly message: string } | { readonly enum: string };

export interface Field {
  readonly name: string;
  /** Its name in the static code, where a map is a list of entries with the fields `f1` and `f2`. */
  readonly wire: string;
  readonly type: FieldType;
  /** An `implicit` field is left off the wire when it is zero. */
  readonly rule: 'implicit' | 'required' | 'optional' | 'repeated' | 'map';
  readonly key?: ScalarName;
  readonly oneof?: string;
}

/** The name of a message in the static code, which no name in a .proto file can make shadow a global. */
export function wireName(message: string): string {
  return `M_${message}`;
}
