import type { SavedFiles } from 'puerstage';
import { CheckedStore } from './checked-store';
import { type Contents, decode, encode, withDefaults } from './format';

/** Turns the state of one version into that of the next. Its parameter may be declared as the old state's type. */
export type Migration = (old: never) => object;

export interface StoreShape {
  readonly name: string;
  readonly initial: object;
  readonly migrations: readonly Migration[];
}

/** The newest file that this build has a version for. */
export interface Found {
  readonly version: number;
  readonly contents: Contents | 'newer';
}

const LONGEST_NAME = 48;

/** One player's copy of a store. Each version has a file of its own, so that no build writes over another's. */
export class StoreFile {
  private readonly stem: string;

  constructor(
    private readonly files: SavedFiles,
    private readonly shape: StoreShape,
    player: string | undefined,
    private readonly suffix: string,
  ) {
    this.stem = `store.${toFileName(shape.name)}${player === undefined ? '' : `.${toFileName(player)}`}`;
  }

  /** Throws if the disk fails. A damaged file is set aside, and passed over. */
  read(onDamaged: (keptAs: string) => void): Found | undefined {
    for (let version = this.version; version > 0; version--) {
      const text = this.files.read(this.nameOf(version));
      if (text === undefined) continue;
      const contents = decode(text);
      if (contents !== 'damaged') return { version, contents };
      const keptAs = this.setAside('damaged', text, version);
      this.files.delete(this.nameOf(version));
      onDamaged(keptAs);
    }
    return undefined;
  }

  /** Brings what was read up to date. Throws if this build cannot use it. */
  upgrade({ version, contents }: Found): object {
    if (contents === 'newer') throw new Error(`${this.nameOf(version)} was written by a newer PuerStage.`);
    const { name, initial, migrations } = this.shape;
    let { state } = contents;
    for (const migrate of migrations.slice(version - 1)) state = migrate(state as never);
    if (!(state instanceof Object)) throw new Error('A migration returned no state.');
    // What a store would refuse must be met now, before the file counts as loaded.
    const whole = withDefaults(state, initial, contents.deleted) as object;
    return new CheckedStore(name, whole, { onError: () => undefined }).get('');
  }

  write(state: object): void {
    this.files.write(this.nameOf(this.version), encode(state, this.shape.initial));
  }

  /** The oldest version first, so that a process which dies part way uncovers none. */
  delete(): void {
    for (let version = 1; version <= this.version; version++) this.files.delete(this.nameOf(version));
  }

  /** Keeps `text` for a person to look at, and gives the name that it is kept under. */
  setAside(kind: string, text: string, version = this.version): string {
    for (let count = 1; ; count++) {
      const name = `${this.nameOf(version)}.${kind}-${count}`;
      if (this.files.read(name) !== undefined) continue;
      this.files.write(name, text);
      return name;
    }
  }

  private get version(): number {
    return this.shape.migrations.length + 1;
  }

  private nameOf(version: number): string {
    return `${this.stem}.v${version}.json${this.suffix}`;
  }
}

/** Disks ignore case, limit length and refuse some characters, so a name that had to change gets a hash. */
function toFileName(text: string): string {
  const plain = text
    .slice(0, LONGEST_NAME)
    .replace(/[^A-Za-z0-9-]/g, '-')
    .toLowerCase();
  if (plain === text) return plain;
  return `${plain}_${hashOf(text, 0x01000193)}-${hashOf(text, 0x5bd1e995)}`;
}

function hashOf(text: string, multiplier: number): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(36);
}
