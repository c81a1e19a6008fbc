import { existsSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import type { Config } from '../config';
import { UserError } from '../errors';
import type { GeneratedFile } from '../generate/generator';
import { blaming, readProto } from './read-proto';
import { schemaOf } from './schema';
import { staticCodeOf } from './static-code';
import { declarationsOf } from './typescript';

const HEADER = '// Written by `puerstage generate` from the .proto file of the same name. Do not edit.';
/** Only PuerStage's own repository has this file. */
const ENVELOPE = 'TsProject/runtime/sync/envelope.proto';

/** The code for a project's .proto files. Each one's goes in a `generated` folder beside it. */
export function generateProtobuf(config: Config): GeneratedFile[] {
  const envelope = join(config.project, ENVELOPE);
  return [
    ...(existsSync(envelope) ? filesFor(envelope, '../protobuf/codec') : []),
    ...protoFilesOf(config).flatMap((file) => filesFor(file, 'puerstage/sync')),
  ];
}

function protoFilesOf({ project, entry, settings }: Config): string[] {
  if (settings.proto === undefined)
    return [join(dirname(entry), 'shared', 'protocol.proto')].filter(existsSync);
  return [settings.proto].flat().map((path: unknown) => {
    if (typeof path !== 'string')
      throw new UserError(
        '"puerstage.proto" in package.json must be the path of a .proto file, or a list of them.',
      );
    const file = resolve(project, path);
    if (!existsSync(file))
      throw new UserError(`"puerstage.proto" in package.json names ${file}, which does not exist.`);
    return file;
  });
}

function filesFor(file: string, runtime: string): GeneratedFile[] {
  const declarations = readProto(file);
  const schema = blaming(file, () => schemaOf(declarations));
  const { dir, name } = parse(file);
  const types = [
    `${HEADER}\nimport { codec } from ${JSON.stringify(`./${name}.wire`)};`,
    ...declarationsOf(schema),
  ];
  const wire = [
    `${HEADER}\n// @ts-nocheck\nimport { linkCodecs } from '${runtime}';`,
    `const schema = ${JSON.stringify(schema)};`,
    `export const codec = linkCodecs(schema, ($protobuf) => {\n${staticCodeOf(declarations)}\nreturn $root;\n});`,
  ];
  return [
    { path: join(dir, 'generated', `${name}.ts`), text: `${types.join('\n\n')}\n` },
    { path: join(dir, 'generated', `${name}.wire.ts`), text: `${wire.join('\n\n')}\n` },
  ];
}
