import assert from 'node:assert/strict';
import definition from '../../TsProject/sample/game';
import { Texts } from '../../TsProject/sample/generated/text';
import { TOUR } from '../../TsProject/sample/tour';
import { useDevice } from './play';

/** What is not to be translated: the player's name, the grades of items, and the cross of a close button. */
const UNIVERSAL = /Lamplighter|\b(?:I+|IV|X)\b/g;
/** Ten points on that phone. */
const FEWEST_PIXELS = 30;

function labelsShowing() {
  const labels = CS.PuerStage.Bridge.Current.Ui.Root.GetComponentsInChildren(
    puer.$typeof(CS.UnityEngine.UI.Text),
  );
  return Array.from({ length: labels.Length }, (_, at) => labels.get_Item(at)).filter(
    ({ text }) => text !== '',
  );
}

describe("the sample's languages", function () {
  this.timeout(60_000);
  const session = useDevice();
  const english = () => session.unity.texts().filter((text) => /[a-z]/i.test(text.replace(UNIVERSAL, '')));

  it('starts in the language of the device, and keeps a choice through a relaunch', async () => {
    const { unity } = session;
    unity.mockClass('UnityEngine.Application', { statics: { systemLanguage: 30 } });
    await unity.boot(definition);
    assert.ok(unity.texts().includes('НАЧАТЬ'));
    await unity.click('Login/LanguageButton');
    assert.ok(unity.texts().includes('开始'));
    await unity.wait(1);
    await unity.relaunch();
    assert.ok(unity.texts().includes('开始'));
  });

  for (const tag of ['zh', 'ru']) {
    it(`shows no English on the tour in ${tag}, and all of it again after a switch at any stop`, async () => {
      const { unity } = session;
      const texts = (await unity.boot(definition)).get(Texts);
      texts.choose(tag);
      for (const { title, click, see } of [...TOUR, { click: 'Main/TavernButton', see: 'Send' }]) {
        await (click ? unity.click(click) : unity.pressBack());
        assert.deepEqual(english(), [], title);
        texts.choose('en');
        assert.ok(unity.texts().includes(see), title);
        assert.doesNotMatch(unity.texts().join(), /[\p{Script=Han}\p{Script=Cyrillic}]/u, title);
        texts.choose(tag);
      }
    });
  }

  it("measures the chat's rows again, also those of a screen that was hidden", async () => {
    const { unity } = session;
    const texts = (await unity.boot(definition)).get(Texts);
    for (const target of ['Login/StartButton', 'Main/TavernButton']) await unity.click(target);
    const rows = () =>
      labelsShowing()
        .filter(({ name }) => name === 'WordsText')
        .map(({ text, transform }) => [text, transform.parent.position.y])
        .sort(([, a], [, b]) => a - b);
    const inEnglish = rows();
    texts.choose('zh');
    await unity.frames(2);
    const [before, after] = [inEnglish, rows()].map((each) => each.slice(0, 5).map(([, y]) => y));
    assert.notDeepEqual(after, before);

    await unity.click('Main/EquipmentButton');
    texts.choose('en');
    await unity.pressBack();
    assert.deepEqual(rows(), inEnglish);
  });

  it('has labels that fit, and are large enough to read, on a phone held either way', async () => {
    const { unity } = session;
    const texts = (await unity.boot(definition)).get(Texts);
    const faults = new Set();
    const check = async () => {
      for (const [width, height] of [
        [2556, 1179],
        [1179, 2556],
      ]) {
        unity.setScreenSize(width, height);
        for (const tag of ['ru', 'zh', 'en']) {
          texts.choose(tag);
          await unity.frames(2);
          const { Root } = CS.PuerStage.Bridge.Current.Ui;
          for (const { text, fontSize, preferredHeight, rectTransform } of labelsShowing()) {
            if (preferredHeight > rectTransform.rect.height + 1) faults.add(`'${text}' does not fit`);
            if (fontSize * (height / Root.rect.height) < FEWEST_PIXELS) faults.add(`'${text}' is too small`);
          }
        }
      }
    };
    await check();
    const beyond = [
      'Main/TavernButton',
      'Main/NoticeButton',
      'Notice/CloseButton',
      'Main/SettingsButton',
      'Settings/GuideButton',
    ];
    for (const { click } of [...TOUR, ...beyond.map((path) => ({ click: path }))]) {
      await (click ? unity.click(click) : unity.pressBack());
      await check();
    }
    assert.deepEqual([...faults], []);
  });
});
