import assert from 'node:assert/strict';
import { Sound, Volumes } from 'puerstage/kit';
import { findSlot } from '../../TsProject/runtime/unity/launch';
import definition from '../../TsProject/sample/game';
import { Texts } from '../../TsProject/sample/generated/text';
import { startingItems } from '../../TsProject/sample/server/items';
import { playFromMain, useDevice } from './play';

describe('the kit in the sample', () => {
  const session = playFromMain();

  it('keeps the settings through a relaunch', async () => {
    const { unity } = session;
    await unity.click('SettingsButton');
    await unity.slide('MusicSlider', 0.25);
    await unity.slide('EffectsSlider', 0.5);
    assert.deepEqual(unity.texts('Settings/LanguageText'), ['English']);
    await unity.click('Settings/LanguageButton');
    await unity.click('Settings/CloseButton');
    assert.ok(!unity.isShowing('Settings'));
    await unity.wait(1);
    await unity.relaunch();
    const { game } = findSlot();
    assert.deepEqual(
      [game.get(Volumes).get(''), game.get(Texts).language.get()],
      [{ music: 0.25, effects: 0.5 }, 'ru'],
    );
  });

  it('flies a coin to the gold, and has its sounds', async () => {
    const { unity, game } = session;
    for (const button of ['EquipmentButton', 'SellButton']) await unity.click(button);
    await unity.click('YesButton', { settle: false });
    await unity.waitFor('Flying');
    await unity.wait(0.6);
    assert.deepEqual([unity.texts('GoldText'), unity.isShowing('Flying')], [['125'], false]);
    await unity.click('FightButton');
    assert.deepEqual([...new Set(unity.sounds)].sort(), ['Camp', 'Click', 'Coin', 'Fight']);
    assert.equal(game.get(Sound).music, 'Sounds/Fight');
  });

  it("fetches the notice in the player's language, and counts down on the server's time", async () => {
    const { unity, game } = session;
    game.get(Texts).choose('zh');
    unity.now = Math.floor(Date.now() / 86_400_000) * 86_400_000 + ((Date.now() + 43_200_000) % 86_400_000);
    await unity.click('NoticeButton');
    await unity.waitFor({ text: /渡船/ });
    const [seconds, minutes, hours = 0] = unity.texts('DayText')[0].match(/\d+/g).map(Number).reverse();
    const offBy = (Date.now() / 1000 + hours * 3600 + minutes * 60 + seconds + 43_200) % 86_400;
    assert.ok(Math.abs(offBy - 43_200) < 600, unity.texts('DayText')[0]);
  });

  it('says so when the notice cannot be had', async () => {
    const { unity } = session;
    unity.answerHttp(() => ({ status: 500 }));
    await unity.click('NoticeButton');
    await unity.waitFor({ text: 'The board cannot be read just now.' });
    await unity.click('Notice/CloseButton');
    assert.ok(!unity.isShowing('Notice'));
  });

  it('shows how to play when asked, scrolls to the item, and leads back after a kill', async () => {
    const { unity } = session;
    const follow = async (hint, button) => {
      await unity.waitFor({ text: hint }, { seconds: 5 });
      const { anchorMin, anchorMax } = unity.find('Hole').transform;
      assert.ok(anchorMin.y < anchorMax.y);
      await unity.frames(1);
      const [hole, tail] = ['Hole', 'Hint/Tail'].map((path) => unity.find(path).transform.position);
      assert.ok(Math.abs(tail.x - hole.x) < 1 && Math.abs(tail.y - hole.y) < 250, hint);
      await unity.click(button);
    };
    const item = { text: [...startingItems()].find(({ id }) => id === 30).name };
    for (const button of ['SettingsButton', 'GuideButton']) await unity.click(button);
    await assert.rejects(unity.click('TasksButton'), /under 'Shade/);
    await follow('Your gear is in here.', 'EquipmentButton');
    await follow('Pick something to sell.', item);
    await unity.wait(1);
    await unity.relaunch();
    await unity.click('StartButton');
    await follow('Your gear is in here.', 'EquipmentButton');
    await follow('Pick something to sell.', item);
    await follow('Take the gold.', 'YesButton');
    await follow('Now face the Fog Warden.', 'FightButton');
    assert.deepEqual([unity.isShowing('Stage'), unity.isShowing('Guide')], [true, false]);
  });
});

describe("the sample's login", () => {
  const session = useDevice();

  it('signs in on Enter', async () => {
    await session.unity.boot(definition);
    await session.unity.type('NameField', 'Ada', { end: 'submit' });
    assert.ok(session.unity.isShowing('Camp'));
  });
});
