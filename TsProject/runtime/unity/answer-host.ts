import { isolate } from '../core/errors';
import type { Game, GameDefinition } from '../scenes/game';
import type { Channel } from './channel';
import { Signal } from './signals';

/** Takes C#'s messages. Until the first screens are up, one that has no handler yet is left with C#. */
export function answerHost(
  game: Game & { readonly isStarting: boolean },
  channel: Channel,
  { external = [], start }: GameDefinition,
): void {
  const { scope, messages, scenes } = game;
  const named = new Map(external.map((message) => [message.name, message]));
  let isStarting = true;
  const stop = game.clock.onFrame(scope, () => {
    // A start scene that failed is being tried again.
    isStarting = game.isStarting || scenes.isBusy || (start !== undefined && scenes.stack.length === 0);
    if (!isStarting) stop();
  });
  channel.on(Signal.Message, (_x, _y, text) => {
    const name = text.slice(0, text.indexOf('\n'));
    const message = named.get(name);
    if (scope.isEnded || (isStarting && message && !messages.isHeard(message))) return false;
    isolate(game.onError, () => {
      if (!message) throw new Error(`C# sent '${name}', which is not in defineGame's external messages.`);
      message.deliver(text.slice(name.length + 1), messages);
    });
    return true;
  });
}
