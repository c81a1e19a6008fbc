import assert from 'node:assert/strict';
import { Player } from '../../TsProject/sample/model/player';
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
    const { unity, game } = session;
    await unity.click({ text: 'Rusty Helm I' });
    assert.ok(unity.isShowing({ text: 'Sell Rusty Helm I for 30 gold?' }));
    await unity.click('Confirm/YesButton');
    assert.deepEqual(unity.texts('GoldText'), ['130']);
    assert.equal(game.get(Player).get('items/2'), undefined);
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
