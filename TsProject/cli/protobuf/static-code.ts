import { createRequire } from 'node:module';
import { Enum, Field, MapField, Root, Type } from 'protobufjs';
import { wireName } from '../../runtime/sync/protobuf/schema';
import type { Declarations } from './read-proto';

type Target = (root: Root, options: object, done: (error: Error | null, code: string) => void) => void;

/** protobufjs's encoders and decoders, as statements that read `$protobuf` and fill `$root`. */
export function staticCodeOf(declarations: Declarations): string {
  // Loaded here, since it is slow to load and most commands do not need it.
  const target = createRequire(__filename)('protobufjs-cli/targets/static') as Target;
  let result = '';
  target(wireLayout(declarations), { encode: true, decode: true, beautify: true }, (error, code) => {
    if (error) throw error;
    result = code;
  });
  return result;
}

/**
 * The same bytes, described without what protobufjs gets wrong: 64-bit map keys, which it hashes, and names such as
 * `Object` or `constructor`, which collide with its own code.
 */
function wireLayout(declarations: Declarations): Root {
  const root = new Root();
  const typeOf = ({ type, resolvedType }: Field): string => {
    if (!resolvedType) return type;
    return resolvedType instanceof Enum ? 'int32' : wireName(String(declarations.get(resolvedType)));
  };
  for (const [declaration, name] of declarations) {
    if (declaration instanceof Enum) continue;
    const message = new Type(wireName(name));
    for (const field of declaration.fieldsArray) {
      const { id } = field;
      if (field instanceof MapField) {
        const entry = new Type(`Entry${id}`)
          .add(new Field('f1', 1, field.keyType))
          .add(new Field('f2', 2, typeOf(field)));
        message.add(entry).add(new Field(`f${id}`, id, entry.name, 'repeated'));
      } else {
        const rule = field.repeated ? 'repeated' : 'optional';
        message.add(new Field(`f${id}`, id, typeOf(field), rule, undefined, { packed: field.packed }));
      }
    }
    root.add(message);
  }
  root.resolveAll();
  return root;
}
