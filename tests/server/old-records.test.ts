import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileStorage, memoryStorage } from 'puerstage/server';
import { defineCollection, defineValue } from 'puerstage/sync';
import { ClientFrame, ServerFrame } from '../../TsProject/runtime/sync/protocol';
import { addGold } from '../../TsProject/sample/server/money';
import { rules } from '../../TsProject/sample/server/rules';
import { Money } from '../../TsProject/sample/shared/definitions';
import * as proto from '../../TsProject/sample/shared/generated/protocol';
import { createRig, drain } from '../runtime/sync/rig';

describe('a record that an earlier release stored', () => {
  // The files of `format-1` are never written again: every later release must open them.
  it('opens whole from format 1, with its replies', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'puerstage-'));
    after(() => rmSync(folder, { recursive: true }));
    cpSync(join(__dirname, 'format-1'), folder, { recursive: true });
    const rig = createRig({ storage: fileStorage(folder) });
    assert.deepEqual(await rig.stateOf('ada'), {
      money: { gold: 125 },
      bag: { 剑: { id: 2, name: 'Sword 🗡', type: 'armour', price: 30 } },
      tasks: {},
    });

    const heard = [];
    const socket = rig.server.accept({ send: (frame) => heard.push(ServerFrame.decode(frame)), close() {} });
    socket.onFrame(ClientFrame.encode({ hello: { protocol: 1, credential: 'ada', epoch: '', version: 0 } }));
    while (heard.length < 1) await drain();
    const sale = { name: 'sell-item', body: proto.Sale.encode({ itemId: 1 }) };
    const id = { clientId: 'phone', sequence: 1, firstPending: 1, since: 1 };
    socket.onFrame(ClientFrame.encode({ request: { ...id, ...sale } }));
    await drain();
    assert.equal(heard[0].welcome.version, 2);
    assert.deepEqual(proto.Receipt.decode(heard[1].reply.result), { earned: 25 });
  });

  let storage;
  const release = (changes) => createRig({ storage, rules: { ...rules, ...changes } });
  const goldOf = async (rig, name) => (await rig.stateOf(name)).money.gold;
  beforeEach(() => ((storage = memoryStorage()), release().stateOf('ada')));

  it('reads the fields that its message has gained as zero, and keeps a model that was left out', async () => {
    const Purse = defineValue('money', proto.Item);
    const { server } = release({ models: [Purse], observers: [] });
    await server.update('ada', (player) => {
      assert.deepEqual(player.model(Purse).get(), { id: 100, name: '', type: 'weapon', price: 0 });
      player.model(Purse).set({ ...player.model(Purse).get(), name: 'purse' });
    });
    const { bag, money } = await release().stateOf('ada');
    assert.deepEqual([money.gold, bag[1].price], [100, 25]);
  });

  it('has each later migration run once and in order, and a new player none', async () => {
    const migrations = [(player) => addGold(player, -90)];
    assert.equal(await goldOf(release({ migrations }), 'ada'), 10);
    migrations.push(
      async (player) => (await drain(), addGold(player, 1)),
      (player) => addGold(player, player.model(Money).get().gold),
    );
    for (let restart = 0; restart < 2; restart++) {
      const rig = release({ migrations });
      assert.deepEqual([await goldOf(rig, 'ada'), await goldOf(rig, 'bob')], [22, 100]);
    }
  });

  it('reaches a client as migrated, although it was current before', async () => {
    const rig = release();
    const ada = await rig.online();
    await rig.server.close();
    rig.network.server = release({ migrations: [(player) => addGold(player, 1)] }).server;
    await rig.pass(1);
    assert.equal(ada.state().money.gold, 101);
  });

  const refusals = {
    'a migration throws': [{ migrations: [() => {}, (player) => addGold(player, 1), JSON.parse] }, /JSON/],
    'the server is older than it': [{ migrations: [] }, /1 migrations, and this server knows 0/],
    'a value has become a collection': [{ models: [defineCollection('money', proto.Money)] }, /new name/],
    'a collection has become a value': [{ models: [defineValue('bag', proto.Item)] }, /new name/],
  };
  for (const [cause, [changes, message]] of Object.entries(refusals)) {
    it(`is refused and left as it is when ${cause}`, async () => {
      const migrations = [() => {}];
      await release({ migrations }).stateOf('ada');
      const before = await storage.load('ada');
      await assert.rejects(release({ migrations, ...changes }).stateOf('ada'), message);
      assert.deepEqual(await storage.load('ada'), before);
    });
  }
});
