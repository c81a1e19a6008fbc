import assert from 'node:assert/strict';
import { Bag } from '../../TsProject/sample/shared/definitions';
import { playFromMain } from './play';

describe('the appraisal', () => {
  const session = playFromMain('EquipmentButton', 'WeaponsButton', 'AppraiseButton');
  const shown = () => ['WorthText', 'FinestText'].flatMap((name) => session.unity.texts(name));

  async function changeBag(change) {
    await session.server.update('Lamplighter', (player) => change(player.model(Bag)));
    await session.unity.settle();
  }

  it('adds up only the items that the filter shows', async () => {
    const { unity } = session;
    assert.deepEqual(shown(), ['19200 gold', 'Finest: Ember Spear IV']);
    for (const target of ['Appraisal/CloseButton', 'AllButton', 'AppraiseButton']) await unity.click(target);
    assert.deepEqual(shown(), ['38700 gold', 'Finest: Ember Shield IV']);
  });

  it('follows the bag, until nothing is left', async () => {
    await changeBag((bag) => bag.delete(119));
    assert.deepEqual(shown(), ['18585 gold', 'Finest: Ember Bow IV']);
    await changeBag((bag) => {
      for (let id = 1; id < 119; id++) bag.delete(id);
    });
    assert.deepEqual(shown(), ['0 gold', 'Nothing to sell']);
  });

  it('closes on back, and leaves the filter as it was', async () => {
    const { unity } = session;
    await unity.pressBack();
    assert.deepEqual([unity.isShowing('Appraisal'), unity.texts('CountText')], [false, ['60 weapons']]);
  });
});
