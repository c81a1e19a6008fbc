import { existsSync } from 'node:fs';
import type { Config } from '../config';
import { UserError } from '../errors';
import { generateProtobuf } from '../protobuf/generate';
import { holds, readText, writeIfChanged } from '../text-files';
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
      .filter(({ path, text }) => !holds(path, text));
  }

  /** Writes the stale files, and gives their paths. If any generator fails, nothing is written. */
  update(changed: readonly string[] = []): string[] {
    const files = this.stale(changed);
    for (const { path } of files) {
      const saved = existsSync(path) && readText(path);
      if (saved && !saved.includes(MARK))
        throw new UserError(
          `${path} was not written by \`puerstage generate\`, which would replace it. Move or delete it.`,
        );
    }
    for (const { path, text } of files) writeIfChanged(path, text);
    return files.map(({ path }) => path);
  }
}
