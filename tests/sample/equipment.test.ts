import assert from 'node:assert/strict';
import { Bag } from '../../TsProject/sample/shared/definitions';
import { playFromMain } from './play';

describe('the equipment screen', () => {
  const session = playFromMain('EquipmentButton');

  it('filters by type', async () => {
    const { unity, game } = session;
    await unity.click({ text: 'Armour' });
    assert.deepEqual(unity.texts('CountText'), ['60 pieces of armour']);
    assert.ok(!unity.isShowing({ text: /Sword/ }));
    assert.equal(game.scenes.current.data.type, 'armour');
  });

  it('sells an item once the player agrees', async () => {
    const { unity, server } = session;
    await unity.click({ text: 'Rusty Helm I' });
    assert.ok(unity.isShowing({ text: 'Sell Rusty Helm I for 30 gold?' }));
    await unity.click('Confirm/YesButton');
    assert.deepEqual(unity.texts('GoldText'), ['130']);
    assert.equal(await server.update('Lamplighter', (player) => player.model(Bag).get(2)), undefined);
  });

  it('sells at once on a long press', async () => {
    const { unity } = session;
    await unity.longPress({ text: 'Rusty Helm I' });
    assert.deepEqual([unity.isShowing('Confirm'), unity.texts('GoldText')], [false, ['130']]);
  });

  it('shows that a sale waits while offline, also on a later visit, and does not send it twice', async () => {
    const { unity, network } = session;
    network.faults = { drop: (direction) => direction === 'to-client' };
    await unity.longPress({ text: 'Rusty Helm I' });
    await unity.pressBack();
    await unity.click('EquipmentButton');
    await assert.rejects(unity.click({ text: 'Selling...' }), /not interactable/);
    assert.deepEqual(unity.texts('GoldText'), ['100']);
    network.faults = {};
    network.disconnect();
    await unity.wait(2);
    assert.deepEqual([unity.texts('GoldText'), unity.isShowing({ text: 'Selling...' })], [['130'], false]);
  });

  it('says so when a sale gets no answer', async () => {
    const { unity, network } = session;
    network.faults = { loss: 1 };
    await unity.longPress({ text: 'Rusty Helm I' });
    await unity.frames(60, 0.5);
    await unity.settle();
    assert.match(unity.texts('Toast').join(), /No answer yet/);
  });

  it('says that nothing was sold when a sale could not be sent', async () => {
    const { unity, network } = session;
    network.server = undefined;
    network.disconnect();
    await unity.longPress({ text: 'Rusty Helm I' });
    await unity.frames(60, 0.5);
    await unity.settle();
    assert.match(unity.texts('Toast').join(), /Nothing was sold/);
  });

  it('sells nothing if the player refuses, or presses back', async () => {
    const { unity } = session;
    await unity.click({ text: 'Rusty Helm I' });
    await unity.click('Confirm/NoButton');
    await unity.click({ text: 'Rusty Helm I' });
    await unity.pressBack();
    assert.deepEqual([unity.texts('GoldText'), unity.texts('CountText')], [['100'], ['120 items']]);
  });

  it('shows a toast for two seconds from the latest sale', async () => {
    const { unity } = session;
    for (const text of ['Rusty Helm I', 'Rusty Bow I']) {
      await unity.click({ text });
      await unity.click('Confirm/YesButton');
      await unity.wait(1.2);
      assert.deepEqual(unity.texts('Toast'), [`Sold ${text}`]);
    }
    await unity.wait(1.2);
    assert.ok(!unity.isShowing('Toast'));
  });

  it('is scrolled to the same place after a fight', async () => {
    const { unity } = session;
    await unity.drag('ItemCell', { y: 3000 });
    const shown = unity.texts('Items').sort();
    assert.ok(!shown.includes('Rusty Sword I'));
    await unity.click('FightButton');
    await unity.click('RetreatButton');
    await unity.click('Confirm/YesButton');
    assert.deepEqual(unity.texts('Items').sort(), shown);
  });
});
