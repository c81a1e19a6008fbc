import {
  type BaseMediator,
  defineMessage,
  defineViewEvent,
  type MessageRegistry,
  type Scope,
} from 'puerstage';
import { typeOf } from './type-of';

const Messages = { Hit: defineMessage<{ damage: number }>('Hit'), Died: defineMessage('Died') };
const { Hit, Died } = Messages;
declare const messages: MessageRegistry;
declare const mediator: BaseMediator;
declare const scope: Scope;

messages.send(Died);
messages.send(Died, undefined, 'orc');
messages.post(Hit, { damage: 1 }, 7);
messages.on(Hit, scope, (hit) => typeOf(hit).is<{ damage: number }>(true), { key: 7 });
typeOf(messages.next(Hit, scope)).is<Promise<{ damage: number }>>(true);

// @ts-expect-error: the wrong payload
messages.send(Hit, { damage: 'much' });
// @ts-expect-error: no payload
messages.send(Hit);
// @ts-expect-error: a payload where there is none
messages.send(Died, 1);
// @ts-expect-error: the wrong payload
messages.post(Hit, 1);
// @ts-expect-error: the wrong payload
mediator.send(Hit, {});
// @ts-expect-error: a handler of another payload
messages.once(Hit, scope, (hit: string) => hit);
// @ts-expect-error: a misspelt message
messages.send(Messages.Deid);
// @ts-expect-error: a name is not a message
messages.send('Died');
// @ts-expect-error: nor is a view's event
messages.send(defineViewEvent('Clicked'));
// @ts-expect-error: a subscription needs a scope
messages.on(Died, () => undefined);
