import { Signal } from '../../runtime/unity/signals';
import type { Player } from '../player';

const HEADER = '//puerstage ';

/** `IBundleSource`: where a newer script than the player's own comes from. */
export interface BundleSourceMock {
  read(): string | undefined;
  onRejected?(reason: string): void;
}

const firstLineOf = (bundle: string): string => bundle.split(/[\r\n]/, 1).join();

/** `BundleTrial.cs`. It belongs to the device, so its verdict outlasts a kill. */
export class BundleTrial {
  private failed: { readonly bundle: string; readonly reason: string } | undefined;

  /** Runs the source's bundle to its first frame. Resolves to whether it stands; if not, no game is running. */
  async run(player: Player, source: BundleSourceMock, builtIn: string, name: string): Promise<boolean> {
    const bundle = source.read()?.replace(/^\uFEFF/, '');
    if (bundle === undefined) return false;
    let reason = this.objectionTo(bundle, builtIn);
    if (reason === undefined) {
      reason = await failureOf(player, bundle, name);
      if (reason === undefined) return true;
      this.failed = { bundle, reason };
      await player.endGame();
    }
    player.world.device.errors.push(`The downloaded bundle gave way to the built-in one. ${reason}`);
    source.onRejected?.(reason);
    return false;
  }

  /** The built-in bundle tells which version of the package the player has. */
  private objectionTo(bundle: string, builtIn: string): string | undefined {
    if (!bundle.startsWith(HEADER)) return 'It is not a file that `puerstage build` wrote.';
    const [theirs, ours] = [bundle, builtIn].map((each) => firstLineOf(each).slice(HEADER.length));
    if (theirs !== ours) return `It was built for PuerStage ${theirs}, and this player has ${ours}.`;
    return bundle === this.failed?.bundle
      ? `It failed on an earlier launch. ${this.failed.reason}`
      : undefined;
  }
}

async function failureOf(player: Player, bundle: string, name: string): Promise<string | undefined> {
  try {
    await player.evaluate(bundle, name);
  } catch (thrown) {
    return `It threw as it was evaluated: ${String(thrown)}`;
  }
  await player.frame(0);
  return (await player.signal(Signal.IsRunning)) ? undefined : 'It had started no game by its first frame.';
}
