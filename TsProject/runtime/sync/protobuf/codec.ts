import protobuf from 'protobufjs/minimal.js';
import { Converter } from './converter';
import { type Schema, wireName } from './schema';

/** A message of a .proto file, as `puerstage generate` exports it. */
export interface Codec<T> {
  readonly name: string;
  /** Whether it, or a message inside it, has a `bytes` field. */
  readonly hasBytes: boolean;
  /** Throws, naming the field, on a value that would not be read back as it is. */
  encode(value: T): Uint8Array;
  decode(bytes: Uint8Array): T;
}

interface StaticMessage {
  encode(message: unknown): { finish(): Uint8Array };
  decode(bytes: Uint8Array): unknown;
}

/** For generated code: joins a .proto file's static code to its schema. */
export function linkCodecs(
  schema: Schema,
  staticCode: (runtime: object) => object,
): <T>(name: string, hasBytes: boolean) => Codec<T> {
  // Roots of its own, so that two files may each have an `Item`.
  const root = staticCode({ ...protobuf, roots: {} }) as Record<string, StaticMessage>;
  const converter = new Converter(schema);
  return <T>(name: string, hasBytes: boolean): Codec<T> => {
    const type = { message: name };
    const message = root[wireName(name)] as StaticMessage;
    return {
      name,
      hasBytes,
      encode: (value) => message.encode(converter.toWire(type, value, name)).finish(),
      decode: (bytes) => converter.fromWire(type, message.decode(bytes), name) as T,
    };
  };
}
