import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, usePreview } from './browser';

describe('the sample in the preview', function () {
  this.timeout(300_000);
  // The sample's server takes any free port, so that it never meets the one of `npm start`.
  const { env } = process;
  before(() => (process.env = { ...env, PORT: '0', SAVES: 'saves' }));
  after(() => (process.env = env));

  const preview = usePreview({
    settings: JSON.parse(readFileSync('package.json', 'utf8')).puerstage,
    folders: ['Assets/Sample', 'TsProject/sample'],
  });
  const { node, see, rows } = preview;
  const serverPort = () => /Listening on ws:.*:(\d+)/.exec(preview.printed.join('\n'))?.[1];

  /** Gives the number of the line that changed. */
  function edit(file, from, to) {
    const path = join(preview.project, file);
    const text = readFileSync(path, 'utf8');
    assert.ok(text.includes(from), `${file} has no ${from}`);
    writeFileSync(path, text.replace(from, to));
    return text.slice(0, text.indexOf(from)).split('\n').length;
  }

  /** A click waits until nothing covers its target, as the input blocker does during a transition. */
  async function tap(path, expected) {
    await node(path).click();
    await see(expected);
  }

  it("fetches its server's notice, and is played by its guide", async () => {
    await eventually(() => serverPort() !== undefined, true);
    await preview.type('Login/PortField', serverPort());
    await tap('Main/NoticeButton', 'The ferry runs again. Bring your own lantern.');
    await preview.pressBack('Notice');
    await tap('Main/SettingsButton', 'How to play');
    await tap('Settings/GuideButton', 'Your gear is in here.');
    await tap('Main/EquipmentButton', 'Pick something to sell.');
    await node('Hint/SkipButton').click();
    await node('Guide').waitFor({ state: 'detached' });
  });

  it('keeps its filter and layers through an edit, stays playable through a broken one, and is mended', async () => {
    const view = 'TsProject/sample/equipment/view.ts';
    const alert = preview.page.getByRole('alert');
    await eventually(() => serverPort() !== undefined, true);
    await preview.type('Login/PortField', serverPort());
    await see('The Drowned Road');
    await tap('Main/MailboxButton', 'Fog on the old road');
    await tap('Mailbox/OpenButton', 'See my gear');
    await tap('Mail/EquipmentButton', '120 items');
    await tap('Equipment/WeaponsButton', '60 weapons');
    await tap('Equipment/AppraiseButton', '19200 gold');

    edit('TsProject/sample/text/screens.csv', '# weapons', '# blades');
    await see('60 blades');
    await see('19200 gold');
    edit('TsProject/sample/appraisal/view.ts', "t('gold', { amount: worth })", '`${worth} crowns`');
    await see('19200 crowns');
    await see('60 blades');
    await eventually(
      () => rows('contexts'),
      [
        'scene equipment {type: "weapon"}',
        'layer appraisal {type: "weapon"}',
        'scene main',
        'layer camp',
        'layer mailbox',
        'layer mail {id: "gift"}',
      ],
    );
    assert.ok((await rows('stores')).some((row) => row.startsWith('bag {1: ')));
    assert.ok((await rows('subscriptions')).some((row) => row.startsWith('store server/bag 2 ')));

    const line = edit(view, 'items.length', 'items.length +');
    await alert.getByText(`equipment/view.ts:${line}:`).waitFor();
    await node('Appraisal/CloseButton').click();
    await tap('Equipment/ArmourButton', '60 pieces of armour');
    await tap('Equipment/WeaponsButton', '60 blades');
    assert.ok(await alert.isVisible());

    // Code that does not start is shown as such again, after a detour through code that does not build.
    for (let round = 0; round < 2; round++) {
      edit(view, 'items.length +', "JSON.parse('')");
      await alert.getByText('Unexpected end of JSON').waitFor();
      edit(view, "JSON.parse('')", 'items.length +');
      await alert.getByText('Unexpected "}"').waitFor();
    }

    edit(view, 'items.length +', 'items.length + 1');
    await see('61 blades');
    assert.ok(await alert.isHidden());

    await tap('Equipment/BackButton', 'See my gear');
    edit('TsProject/sample/mail/view.ts', 'subjectText, subject', 'subjectText, subject.key.toUpperCase()');
    await see('LETTER.GIFT.SUBJECT');
    edit('Assets/Sample/Resources/UI/Mail.prefab', 'See my gear', 'To the armoury');
    await see('To the armoury');
    assert.ok(await node('Mailbox').isVisible());

    const languages = preview.page.getByLabel('Language', { exact: true });
    await languages.selectOption('ru');
    await see('Письма');
    await languages.selectOption('pseudo');
    await see('[Máílbóx~~~]');
    await see('To the armoury');
    edit('TsProject/sample/text/labels.csv', 'Mailbox,Mailbox', 'Mailbox,Post');
    await see('[Póšt~~]');
    assert.ok(await alert.isHidden());
  });
});
