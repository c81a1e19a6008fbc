import assert from 'node:assert/strict';
import { memoryStorage, MemoryTransport } from 'puerstage/server';
import { startingItems } from '../../TsProject/sample/server/items';
import { createSampleServer } from '../../TsProject/sample/server/server';
import { models, SellItem } from '../../TsProject/sample/shared/definitions';
import { createClient } from '../runtime/sync/rig';

describe("the sample's server", () => {
  let ada;
  const logIn = (credential) =>
    createClient(new MemoryTransport(createSampleServer(memoryStorage())), { models, credential });
  beforeEach(async () => {
    ada = logIn('Ada');
    await ada.sync.connect(ada.scope);
  });

  it('starts a player with 100 gold and the starting items', () => {
    assert.equal(ada.state().money.gold, 100);
    assert.deepEqual(Object.values(ada.state().bag), startingItems());
  });

  it('answers one sale with the gold, the tasks that it completes in turn, and their rewards', async () => {
    await ada.request(SellItem, { itemId: 120 });
    const { money, bag, tasks } = ada.state();
    assert.equal(money.gold, 100 + 620 + 50 + 250);
    assert.deepEqual([tasks.pedlar.done, tasks.merchant.done], [true, true]);
    assert.deepEqual([bag[120], bag[1001].price, bag[1002].price], [undefined, 80, 400]);
  });

  it('refuses to sell an item twice', async () => {
    await ada.request(SellItem, { itemId: 1 });
    assert.deepEqual(await ada.request(SellItem, { itemId: 1 }), {
      code: 'no-such-item',
      body: { itemId: 1 },
    });
    assert.equal(ada.state().money.gold, 125);
  });

  it('denies a blank name', async () => {
    const nobody = logIn(' ');
    assert.equal(await nobody.sync.connect(nobody.scope), 'denied');
  });
});
