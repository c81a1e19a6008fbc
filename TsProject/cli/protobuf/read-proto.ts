import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { common, Enum, Namespace, parse, Root, Type } from 'protobufjs';
import { toError } from '../../runtime/core/errors';
import { UserError } from '../errors';

/** The messages and enums of a .proto file and of all that it imports, with the name that each is exported by. */
export type Declarations = ReadonlyMap<Type | Enum, string>;

export function readProto(file: string): Declarations {
  const root = new Root();
  const files = new Set([file]);
  for (const next of files) {
    blaming(next, () => {
      const text = readFileSync(next, 'utf8');
      if (text.includes('\0')) throw new Error('it is not UTF-8. Save it as UTF-8.');
      const { imports = [] } = parse(text, root, { alternateCommentMode: true });
      for (const path of imports) {
        const wellKnown = common.get(path);
        if (wellKnown) root.addJSON(wellKnown.nested ?? {});
        else files.add(resolve(dirname(next), path));
      }
    });
  }
  return blaming(file, () => nameDeclarations(root.resolveAll()));
}

/** Reports what `work` throws as a mistake in `file`. */
export function blaming<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw new UserError(`${file}: ${toError(thrown).message}`);
  }
}

/** Packages are dropped from names, and `Outer.Inner` becomes `Outer_Inner`. */
function nameDeclarations(root: Namespace): Declarations {
  const names = new Map<Type | Enum, string>();
  const taken = new Map<string, string>();
  const namespaces = [root];
  for (const parent of namespaces) {
    for (const child of parent.nestedArray) {
      if (child instanceof Namespace) namespaces.push(child);
      if (!(child instanceof Type || child instanceof Enum)) continue;
      const name = parent instanceof Type ? `${String(names.get(parent))}_${child.name}` : child.name;
      const rival = taken.get(name);
      if (rival)
        throw new Error(`${rival} and ${child.fullName} would both be exported as ${name}. Rename one.`);
      if (!/^[A-Z]/.test(name)) throw new Error(`start the name of ${child.fullName} with a capital letter.`);
      taken.set(name, child.fullName);
      names.set(child, name);
    }
  }
  return names;
}
