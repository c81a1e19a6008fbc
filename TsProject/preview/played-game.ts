import type { BundleMessage } from '../dev-protocol/messages';
import { findSlot } from '../runtime/unity/launch';
import { byId } from './dom';
import type { RemoteAssets } from './platform';
import type { PreviewUnity } from './preview-unity';
import type { Subject } from './subject';

/** The game, on the newest bundle. */
export class PlayedGame implements Subject {
  readonly runsCode = true;
  private newest: BundleMessage | undefined;
  /** That of the code that runs. */
  private bundleName: string | undefined;
  private hasOutdatedAssets = false;
  private hasThrownAtOnce = false;

  /** `onNewCode` hears that the errors so far are of older code. */
  constructor(
    private readonly unity: PreviewUnity,
    private readonly assets: RemoteAssets,
    private readonly onNewCode: () => void,
  ) {}

  get outcome(): string {
    const { game, lastReload } = findSlot() ?? {};
    if (!game) return 'No game is running.';
    if (this.hasThrownAtOnce) return 'The new code did not start: the game goes on with the last good code.';
    if (lastReload === 'underWay') return 'Reloading…';
    const code = lastReload?.isRolledBack
      ? 'Rolled back: the game goes on with the last good code.'
      : 'Not rolled back: the game runs the newest code that builds.';
    return lastReload?.isStranded ? `${code} It is at its start, since its screen could not be shown.` : code;
  }

  takeBundle(bundle: BundleMessage): void {
    this.newest = bundle;
    this.hasOutdatedAssets ||= bundle.assets.length > 0;
  }

  /** A bundle brings the other assets, since the handles in its code must match them. */
  onProjectChange(): void {
    this.hasOutdatedAssets ||= this.assets.hasOutdatedText();
  }

  onServerAway(): void {
    this.newest = undefined;
    this.hasOutdatedAssets = true;
  }

  async runFrame(seconds: number): Promise<void> {
    const { unity, newest } = this;
    if (newest && (newest.name !== this.bundleName || this.hasOutdatedAssets)) await this.run(newest);
    if (!unity.hasQuit) await unity.frames(1, seconds);
    const { hasQuit } = unity;
    byId('quit').hidden = !hasQuit;
    byId('screen').inert = byId('back', 'button').disabled = hasQuit;
  }

  private async run({ name, code }: BundleMessage): Promise<void> {
    if (this.hasOutdatedAssets) this.assets.forget();
    this.hasOutdatedAssets = false;
    if (this.bundleName !== undefined) this.unity.onReload?.();
    this.bundleName = name;
    this.onNewCode();
    if (this.unity.hasQuit) this.unity.kill();
    this.hasThrownAtOnce = true;
    await this.unity.run(code, { name, settle: false });
    this.hasThrownAtOnce = false;
  }
}
