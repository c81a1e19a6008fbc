import { applyEdits, modify } from 'jsonc-parser';
import { isRecord, readJsonObject } from '../../prefabs/files';
import { UserError } from '../errors';
import type { ProjectWriter } from './writer';

const FILE = 'package.json';

/** A project's package.json. A change leaves the order and the layout of the rest as they are. */
export class NpmManifest {
  constructor(private readonly writer: ProjectWriter) {
    const mistyped = ['scripts', 'devDependencies'].find(
      (key) => this.get(key) !== undefined && !isRecord(this.get(key)),
    );
    if (mistyped) throw new UserError(`"${mistyped}" in ${FILE} must be an object. Mend it and try again.`);
  }

  get(...path: string[]): unknown {
    const root: unknown = this.writer.has(FILE) ? readJsonObject(this.writer.project, FILE) : {};
    return path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);
  }

  set(path: string[], value: unknown): void {
    this.writer.edit(FILE, (saved) => {
      const text = saved || '{\n  "private": true\n}\n';
      const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
      const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol: '\n' };
      return applyEdits(text, modify(text, path, value, { formattingOptions }));
    });
  }

  /** What the project asks for, if it depends on that package. */
  versionOf(name: string): string | undefined {
    const range = this.get('dependencies', name) ?? this.get('devDependencies', name);
    return typeof range === 'string' ? range : undefined;
  }

  /** Does nothing if the project has it, in whatever version. */
  addTool(name: string, version: string): void {
    if (this.versionOf(name) === undefined) this.set(['devDependencies', name], version);
  }

  /** Gives the name to run it by, which is `stage:<name>` if the project has another use for `name`. */
  addScript(name: string, command: string): string {
    const isFree = (script: unknown): boolean =>
      typeof script !== 'string' || script.includes('Error: no test specified');
    const own = this.get('scripts', name);
    const chosen = isFree(own) || String(own).includes('puerstage ') ? name : `stage:${name}`;
    if (isFree(this.get('scripts', chosen))) this.set(['scripts', chosen], command);
    return chosen;
  }
}
