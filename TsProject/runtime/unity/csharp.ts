import { Cancelled, explain } from '../core/errors';
import type { Message } from '../core/messages/registry';
import type { Scope } from '../core/scope';
import type { Token } from '../core/modules/services';
import type { Progress } from '../scenes/routes/transition';
import { Engine, type EngineAccess } from './engine';
import { WaitState } from './signals';

/** C# cancelled a Task. Like any `Cancelled`, `onError` never sees it. */
export class TaskCancelled extends Cancelled {
  override readonly message = 'The C# Task was cancelled.';
}

/** What `get(CSharp)` gives: messages to the game's C#, and waits for its asynchronous work. */
export class CSharpLink {
  /** `scope` lasts as long as the game: it is for a wait that must outlive a screen, such as its unload. */
  constructor(
    private readonly engine: EngineAccess,
    readonly scope: Scope,
  ) {}

  /** C#'s subscribers to the message's name get the payload as JSON, at the end of the script's frame. */
  send(message: Message): void;
  send<T>(message: Message<T>, payload: NoInfer<T>): void;
  send({ name }: { readonly name: string }, payload?: unknown): void {
    try {
      this.engine.bridge.Messages.Send(name, JSON.stringify(payload));
    } catch (thrown) {
      throw explain(`'${name}' could not be sent to C#`, thrown);
    }
  }

  /** Settles as the Task does, or rejects with `Cancelled` if `scope` ends first. The Task itself runs on. */
  async task<T = void>(task: CS.$Task<T>, scope: Scope): Promise<T> {
    const state = await this.wait(task, scope, (waits) => waits.ForTask(task));
    if (scope.isEnded) throw new Cancelled();
    return (state === WaitState.HasResult ? (task as { Result?: T }).Result : undefined) as T;
  }

  /** Resolves when the operation is done, or rejects with `Cancelled` if `scope` ends first. */
  async operation(
    operation: CS.UnityEngine.AsyncOperation,
    scope: Scope,
    progress?: Progress,
  ): Promise<void> {
    await this.wait(operation, scope, (waits) => waits.ForOperation(operation), progress);
    if (scope.isEnded) throw new Cancelled();
  }

  private wait(
    subject: unknown,
    scope: Scope,
    begin: (waits: CS.PuerStage.WaitBridge) => number,
    progress?: Progress,
  ): Promise<number> {
    const { bridge, channel } = this.engine;
    return new Promise((resolve, reject) => {
      if (scope.isEnded || this.scope.isEnded) throw new Cancelled();
      if (subject == null) throw new Error('C# gave null to wait for. The console may say why.');
      const id = begin(bridge.Waits);
      // It ends with the caller's scope or with the game, whichever is first.
      const waiting = this.scope.child();
      waiting.endWith(scope);
      waiting.add(() => reject(new Cancelled()));
      channel.own(id, waiting, (fraction, state, reason) => {
        if (state === WaitState.Running) return progress?.(fraction);
        if (state === WaitState.Failed) reject(new Error(reason));
        else if (state === WaitState.Cancelled) reject(new TaskCancelled());
        else resolve(state);
        waiting.dispose();
      });
    });
  }
}

/** The game's own C#: `get(CSharp).send(message, payload)` and `await get(CSharp).task(task, scope)`. */
export const CSharp: Token<CSharpLink> = {
  name: 'csharp',
  create: (services) => new CSharpLink(services.get(Engine), services.scope),
};
