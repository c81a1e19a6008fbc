import { isolate } from '../core/errors';
import type { Game, GameDefinition } from '../scenes/game';
import { watchRejections } from './rejections';
import { RunningGame } from './running-game';
import { type Slot, SLOT_NAME } from './signals';

/** Starts a game on the host that evaluates this script. The bundle's last statement calls it. */
export function launch(definition: GameDefinition): Game {
  const slot = (globalThis as { [SLOT_NAME]?: Slot })[SLOT_NAME];
  if (!slot)
    throw new Error(
      'A game needs a host. In Unity, add a StageHost to the scene; in a test, use createUnity.',
    );
  const game = new RunningGame(definition, CS.PuerStage.Bridge.Current);
  slot.receive = game.channel.receive;
  slot.rejected = watchRejections(game);
  isolate(game.onError, () => game.start());
  return game;
}
