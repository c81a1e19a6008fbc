import { type ErrorHandler, explain } from '../core/errors';
import type { GameMediator } from './game-mediator';

/** One text that outlasts the process. A write is all or nothing. */
export interface SaveFile {
  read(): string | undefined;
  write(text: string): void;
  delete(): void;
}

/** Keeps the player's place across the death of the process. */
export class Resume {
  /** The saved text while it is being restored: a pause during a login must not lose it. */
  private restoring: string | undefined;

  constructor(
    private readonly scenes: GameMediator,
    private readonly file: SaveFile,
    private readonly onError: ErrorHandler,
  ) {}

  save(): void {
    try {
      this.file.write(this.restoring ?? JSON.stringify(this.scenes.snapshot(this.onError)));
    } catch (thrown) {
      this.onError(explain("The player's place was not saved", thrown));
    }
  }

  /** The app came back by itself, so the saved place would only grow stale. */
  forget(): void {
    this.file.delete();
  }

  async restore(): Promise<void> {
    try {
      this.restoring = this.file.read();
      if (this.restoring === undefined) return;
      // A place that crashes the app is tried once only.
      this.file.delete();
      await this.scenes.restore(JSON.parse(this.restoring));
    } catch (thrown) {
      this.onError(explain('The saved place could not be read, so the game starts afresh', thrown));
    } finally {
      this.restoring = undefined;
    }
  }
}
