import assert from 'node:assert/strict';
import { playFromMain } from './play';

describe('the stage', () => {
  const session = playFromMain();

  it('shows a loading screen that fills up, and then goes', async () => {
    const { unity } = session;
    const fill = () =>
      unity.find('ProgressFill').GetComponent(puer.$typeof(CS.UnityEngine.UI.Image)).fillAmount;
    unity.slowLoads('UI/Stage', 3);
    await unity.click('BattleButton', { settle: false });
    await unity.wait(1.5);
    const early = fill();
    await unity.wait(1);
    assert.ok(0 < early && early < fill() && fill() < 1, `${early}, then ${fill()}`);
    await unity.settle();
    assert.deepEqual([unity.isShowing('Loading'), unity.isShowing('Stage')], [false, true]);
  });

  it('gives up a load when the player presses back', async () => {
    const { unity } = session;
    unity.holdLoads('UI/Stage');
    await unity.click('BattleButton', { settle: false });
    await unity.wait(2);
    await unity.pressBack();
    assert.deepEqual([unity.isShowing('Loading'), unity.isShowing('Camp')], [false, true]);
  });

  it('asks before a retreat', async () => {
    const { unity } = session;
    await unity.click('BattleButton');
    await unity.pressBack();
    await unity.click('Confirm/NoButton');
    assert.ok(unity.isShowing('Stage'));
    await unity.click('RetreatButton');
    await unity.click('Confirm/YesButton');
    assert.ok(unity.isShowing('Camp'));
  });

  it('opens at the level of a link', async () => {
    await session.unity.openLink('lanternfall://stage/7');
    assert.deepEqual(session.unity.texts('StageText'), ['Stage 7']);
  });
});
