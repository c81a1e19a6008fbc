import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { defineGame } from 'puerstage';
import { createUnity } from 'puerstage/mock';
import { listen, memoryStorage, MemoryTransport } from 'puerstage/server';
import { defineSync } from 'puerstage/sync';
import { createSampleServer } from '../../TsProject/sample/server/server';
import { models, Money, SellItem } from '../../TsProject/sample/shared/definitions';

describe("the mock's sockets", () => {
  let unity, server;
  beforeEach(() => {
    unity = createUnity({ project: '.' });
    server = createSampleServer(memoryStorage());
  });
  afterEach(() => unity.dispose());

  /** Boots a game that connects and sells one item. */
  async function sell(url = 'ws://memory') {
    const game = await unity.boot(defineGame({ screens: [] }));
    const sync = game.get(defineSync('sync', { models, endpoint: () => ({ url, credential: 'Ada' }) }));
    const { scope } = game;
    void sync.connect(scope).then(() => sync.request(SellItem, { itemId: 1 }, scope));
    return { sync, gold: () => sync.model(Money).get('gold') };
  }

  it('settle once a server in memory has answered', async () => {
    unity.useNetwork(new MemoryTransport(server));
    const { gold } = await sell();
    await unity.settle();
    assert.equal(gold(), 125);
  });

  it('put a bad network on the virtual clock', async () => {
    unity.useNetwork(new MemoryTransport(server, { loss: 0.3, duplication: 0.3, maxDelay: 0.5 }));
    const { gold } = await sell();
    await unity.settle();
    assert.notEqual(gold(), 125);
    await unity.frames(200, 0.1);
    assert.equal(gold(), 125);
  });

  it('close when the process is killed', async () => {
    let closes = 0;
    unity.useNetwork({ open: () => ({ send() {}, close: () => closes++ }) });
    await sell();
    await unity.settle();
    unity.kill();
    assert.equal(closes, 1);
  });

  it('are real by default', async () => {
    const listener = await listen(server);
    const { sync, gold } = await sell(listener.url);
    const until = async (isDone) => {
      while (!isDone()) await Promise.all([setTimeout(5), unity.frames(1, 0.005)]);
    };
    await until(() => gold() === 125).finally(() => listener.close());
    await until(() => sync.status.get() !== 'online');
    assert.equal(sync.status.get(), 'reconnecting');
  });

  it('report an address that is no WebSocket’s', async () => {
    await sell('127.0.0.1');
    await unity.settle();
    assert.match(unity.takeErrors().join(), /'127\.0\.0\.1' is not a ws:\/\/ or wss:\/\/ address/);
  });
});
