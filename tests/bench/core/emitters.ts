// Each library behind the same three verbs. A send loop is written out for each, so that no wrapper is timed.
import { Notification, Observer, View } from '@puremvc/puremvc-typescript-multicore-framework';
import EventEmitter3 from 'eventemitter3';
import { defineMessage, MessageRegistry, Scope } from 'puerstage';
import { EventEmitter as TseepWithEval } from 'tseep';
import { EventEmitter as Tseep } from 'tseep/lib/ee-safe';
import { fail, NAMES, PAYLOADS } from './workload';

function emitterOf(Emitter) {
  const emitter = new Emitter();
  return {
    listen(index, handler) {
      emitter.on(NAMES[index], handler);
      return () => emitter.off(NAMES[index], handler);
    },
    send(times) {
      const [names, payloads] = [NAMES, PAYLOADS];
      for (let i = 0; i < times; i++) emitter.emit(names[i % 24], payloads[i & 3]);
    },
  };
}

export const EMITTERS = {
  PuerStage() {
    const registry = new MessageRegistry({ onError: fail });
    const messages = NAMES.map((name) => defineMessage(name));
    const scope = new Scope();
    return {
      listen: (index, handler) => registry.on(messages[index], scope, handler),
      send(times) {
        const [names, payloads] = [messages, PAYLOADS];
        for (let i = 0; i < times; i++) registry.send(names[i % 24], payloads[i & 3]);
      },
    };
  },
  eventemitter3: () => emitterOf(EventEmitter3),
  'bare loop'() {
    const lists = NAMES.map(() => []);
    return {
      listen(index, handler) {
        lists[index].push(handler);
      },
      send(times) {
        const [all, payloads] = [lists, PAYLOADS];
        for (let i = 0; i < times; i++) {
          const handlers = all[i % 24];
          const payload = payloads[i & 3];
          for (let j = 0, count = handlers.length; j < count; j++) handlers[j](payload);
        }
      },
    };
  },
  PureMVC() {
    const view = View.getInstance('bench', (key) => new View(key));
    return {
      listen(index, handler) {
        const context = {};
        view.registerObserver(NAMES[index], new Observer(handler, context));
        return () => view.removeObserver(NAMES[index], context);
      },
      send(times) {
        const [names, payloads] = [NAMES, PAYLOADS];
        for (let i = 0; i < times; i++)
          view.notifyObservers(new Notification(names[i % 24], payloads[i & 3]));
      },
    };
  },
  tseep: () => emitterOf(Tseep),
  'tseep, with eval': () => emitterOf(TseepWithEval),
};
