import type { SavedFiles } from 'puerstage';
import { merge } from './merge';
import { StoreFile, type StoreShape } from './store-file';

/** The store's own file, and those that take its changes while the ones before them cannot be loaded. */
const SUFFIXES = ['', '.interim-1', '.interim-2'];

interface Slot {
  readonly file: StoreFile;
  /** `included`: all that it holds is in the state. An `unreadable` one is tried again, an `unusable` one is not. */
  status: 'absent' | 'included' | 'unreadable' | 'unusable';
}

/** What went wrong, as the end of a sentence that begins with the store's name. */
export interface Problem {
  readonly text: string;
  readonly cause?: unknown;
}

/** One player's state and its files. No file is replaced or deleted until what it holds is part of the state. */
export class SavedState {
  state: object;
  private readonly slots: readonly Slot[];
  private readonly problems: Problem[] = [];
  private isUnsaved = false;
  private isFailing = false;

  constructor(
    files: SavedFiles,
    private readonly shape: StoreShape,
    player: string | undefined,
  ) {
    this.state = shape.initial;
    this.slots = SUFFIXES.map((suffix) => ({
      file: new StoreFile(files, shape, player, suffix),
      status: 'absent',
    }));
    this.load();
  }

  /** Whether `sync` has nothing to do. */
  get isSettled(): boolean {
    return !this.isUnsaved && !this.slots.some(({ status }) => status === 'unreadable');
  }

  change(state: object): void {
    this.state = state;
    this.isUnsaved = true;
  }

  /** Takes in the files that can be read by now, which may change the state, and saves it. */
  sync(): void {
    if (this.isSettled) return;
    this.load();
    if (this.isUnsaved) this.save();
  }

  takeProblems(): Problem[] {
    return this.problems.splice(0);
  }

  private load(): void {
    let failure: Problem | undefined;
    // The latest first, since each is merged in as older than the state.
    for (const slot of [...this.slots].reverse()) {
      const { status } = slot;
      if (status === 'included' || status === 'unusable') continue;
      try {
        this.include(slot);
      } catch (cause) {
        const text = 'could not be loaded. Its file stays as it is, and changes are kept beside it.';
        if (slot.status !== status) failure = { text, cause };
      }
    }
    if (failure) this.problems.push(failure);
  }

  /** If a step throws, the slot's status says which kind of step that was. */
  private include(slot: Slot): void {
    const { file } = slot;
    const { initial } = this.shape;
    slot.status = 'unreadable';
    const found = file.read((keptAs) => this.tell(`had a damaged file, which is kept as ${keptAs}.`));
    slot.status = found ? 'unusable' : 'absent';
    if (!found) return;
    const { state, losses } = merge(file.upgrade(found), this.state, initial);
    slot.status = 'unreadable';
    if (losses.size > 0) {
      const keptAs = file.setAside('unmerged', JSON.stringify(Object.fromEntries(losses)));
      this.tell(
        `was changed while its file could not be loaded. Values that gave way are kept in ${keptAs}.`,
      );
    }
    slot.status = 'included';
    this.state = state;
    // An interim file is due to be folded into the store's own.
    this.isUnsaved ||= this.slots.slice(1).some(({ status }) => status === 'included');
  }

  private save(): void {
    const [target, ...others] = this.slots.filter(
      ({ status }) => status === 'absent' || status === 'included',
    );
    try {
      if (!target) throw new Error('None of its files could be loaded, so none may be replaced.');
      target.file.write(this.state);
      target.status = 'included';
      for (const other of others) {
        if (other.status === 'included') other.file.delete();
        other.status = 'absent';
      }
      this.isUnsaved = this.isFailing = false;
    } catch (cause) {
      if (!this.isFailing) this.problems.push({ text: 'was not saved.', cause });
      this.isFailing = true;
    }
  }

  private tell(text: string): void {
    this.problems.push({ text });
  }
}
