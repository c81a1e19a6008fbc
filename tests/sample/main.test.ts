import assert from 'node:assert/strict';
import { Player } from '../../TsProject/sample/model/player';
import { playFromMain } from './play';

describe('the main screen', () => {
  const session = playFromMain();

  it('opens on the camp, which leads to battle', async () => {
    const { unity } = session;
    assert.deepEqual(unity.texts('TabSlot'), ['CHAPTER ONE', 'The Drowned Road', 'TO BATTLE']);
    await unity.click({ text: 'TO BATTLE' });
    assert.ok(unity.isShowing({ text: 'Stage 1' }));
  });

  it('swaps the camp for the journal, and remembers that after a visit elsewhere', async () => {
    const { unity } = session;
    await unity.click('JournalButton');
    await unity.click('EquipmentButton');
    await unity.pressBack();
    assert.ok(unity.isShowing({ text: /^Night twelve/, within: 'Journal' }));
    assert.ok(!unity.isShowing('Camp'));
  });

  it('keeps the currency bar up to date', async () => {
    const { unity, game } = session;
    game.get(Player).set('gold', 250);
    await unity.settle();
    assert.equal(unity.tree('CurrencyBar'), 'CurrencyBar\n  Coin\n  GoldText "250"');
  });

  it('asks before back leaves the game', async () => {
    const { unity } = session;
    await unity.pressBack();
    assert.ok(unity.isShowing({ text: 'Leave the game?' }));
    await assert.rejects(unity.click('EquipmentButton'), /under .*ConfirmBackdrop/);
    await unity.click('Confirm/NoButton');
    assert.equal(unity.hasQuit, false);
    await unity.pressBack();
    await unity.click('Confirm/YesButton');
    assert.equal(unity.hasQuit, true);
  });
});
