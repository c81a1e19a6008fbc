import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Config } from '../config';
import { UserError } from '../errors';
import { generateProtobuf } from '../protobuf/generate';
import type { GeneratedFile, Generator } from './generator';
import { prefabGenerator } from './prefab-generator';

/** Every generated file says this, and no other file is ever replaced. */
const MARK = 'Written by `puerstage generate`';

/**
 * A project's generated code. A watcher keeps one for as long as the settings stand, and passes it the paths that
 * changed: prefabs, `.meta`, `.cs`, `.d.ts` and `.proto` files matter.
 */
export class Generation {
  private readonly generators: readonly Generator[];

  constructor(config: Config) {
    this.generators = [prefabGenerator(config), () => generateProtobuf(config)];
  }

  /** The files that are missing or differ from what would be written. */
  stale(changed: readonly string[] = []): GeneratedFile[] {
    return this.generators
      .flatMap((generate) => generate(changed))
      .filter(({ path, text }) => savedText(path) !== text);
  }

  /** Writes the stale files, and gives their paths. If any generator fails, nothing is written. */
  update(changed: readonly string[] = []): string[] {
    const files = this.stale(changed);
    for (const { path } of files) {
      const saved = savedText(path);
      if (saved && !saved.includes(MARK))
        throw new UserError(
          `${path} was not written by \`puerstage generate\`, which would replace it. Move or delete it.`,
        );
    }
    for (const { path, text } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomic.sync(path, text);
    }
    return files.map(({ path }) => path);
  }
}

/** Without the BOM and the CRLF that an editor or a checkout may have added. */
function savedText(path: string): string | undefined {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n') : undefined;
}
