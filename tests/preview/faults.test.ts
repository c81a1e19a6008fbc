import assert from 'node:assert/strict';
import { eventually, usePreview } from './browser';
import { box, FILL, node, prefabText } from './prefab-text';

const GAME = 'TsProject/game.ts';
const HOME = 'Assets/Resources/Home.prefab';
const SETTINGS = { server: 'server.ts', mocks: 'mocks.ts' };

const homeWith = (title) =>
  prefabText(
    node(
      'Home',
      FILL,
      {},
      node(title, box(100, 300, 800, 100), { Text: {} }),
      node(
        'Rows',
        box(100, 500, 800, 400),
        { ScrollRect: { m_Content: '@Content' } },
        node('Content', box(0, 0, 800, 400), {}, node('Row', box(0, 0, 800, 100), { Text: {} })),
      ),
    ),
  );

/** `top` is its third line, `show` its sixth and `init` its eleventh. */
const gameWith = (title, { top = '', show = '', init = '' } = {}) => `
import { BaseViewComponent, defineGame, defineScene, partOf, screen, ScrollList } from 'puerstage';
import { HomePrefab } from './generated/prefabs'; ${top}
class Cell extends BaseViewComponent {
  prefab = partOf(HomePrefab, 'row');
  show(word) { ${show}; this.setText(this.ui.row, word); }
}
class HomeView extends BaseViewComponent {
  prefab = HomePrefab;
  init() {
    ${init}; this.setText(this.ui.title, '${title}');
    new ScrollList(this, { scrollRect: this.ui.rows, template: this.ui.row, cell: Cell, key: String }).setItems(['row']);
  }
}
const Home = defineScene('home');
const onRootBack = () => (console.log('Back was heard'), CS.UnityEngine.Application.Quit());
export default defineGame({ start: Home, screens: [screen(Home, HomeView)], onRootBack });
`;

const FILES = {
  [GAME]: gameWith('first'),
  [HOME]: homeWith('Title'),
  'server.ts': 'setInterval(() => undefined, 1000);',
  'mocks.ts': 'export default () => {};',
  // Only one small file is checked, to be quick.
  'typed.ts': 'export const gold: number = 1;',
  'tsconfig.json': JSON.stringify({ files: ['typed.ts'], compilerOptions: { lib: ['es5'], types: [] } }),
};

describe("the preview's card", function () {
  this.timeout(180_000);
  const preview = usePreview({ settings: SETTINGS, files: FILES, typeCheck: true });
  const { see, save } = preview;
  const card = () => preview.page.getByRole('alert');
  const says = (text) => card().getByText(text).first().waitFor();
  const isMended = () => card().waitFor({ state: 'hidden' });
  const button = (name) => preview.page.getByRole('button', { name });
  const saveSettings = (more) =>
    save('package.json', JSON.stringify({ puerstage: { ...SETTINGS, ...more } }));

  beforeEach(async function () {
    const title = `test ${this.currentTest.parent.tests.indexOf(this.currentTest)}`;
    save(GAME, gameWith(title));
    await see(title);
    await isMended();
  });

  it('shows a type error until it is mended', async () => {
    save('typed.ts', "export const gold: '<b>' = 1;");
    await says(/typed\.ts:1:14: error TS2322.*<b>/);
    save('typed.ts', FILES['typed.ts']);
    await isMended();
  });

  it("shows the game server's errors, from its own line, until new code starts", async () => {
    save('server.ts', "\nthrow new Error('No <b>database</b>');");
    await says('No <b>database</b>');
    await says('It ended (1)');
    assert.match(await card().locator('h3').textContent(), /server\.ts:2The game's server$/);
    save('server.ts', 'const = 1;');
    await says(/server\.ts:1:7: Expected/);
    save('server.ts', FILES['server.ts']);
    await isMended();
  });

  it('keeps a build error through Restart and Dismiss, while the old code runs', async () => {
    save(GAME, gameWith('second', { top: 'const = 1;' }));
    await says('game.ts:3:');
    await Promise.all([preview.page.waitForEvent('load'), button('Restart').click()]);
    await see('row');
    await says('game.ts:3:');
    await button('Dismiss').click();
    await button('1 problem').click();
    await says('The code does not build');
    save(GAME, gameWith('third'));
    await see('third');
    assert.ok((await card().isHidden()) && (await button('1 problem').isHidden()));
  });

  it("drops a setting's error, and that of the mocks, once it is mended", async () => {
    saveSettings({ previewCanvas: { width: 0 } });
    await says('puerstage.previewCanvas');
    saveSettings({});
    await isMended();
    save('mocks.ts', "export default () => { throw new Error('No studio'); };");
    await button('Restart').click();
    await says('No studio');
    await Promise.all([preview.page.waitForEvent('load'), save('mocks.ts', FILES['mocks.ts'])]);
    await see('row');
    assert.ok(await card().isHidden());
  });

  it('shows no error that was made and mended while the tab was hidden', async () => {
    const { page, printed } = preview;
    // A headless tab is never hidden. What hiding does to a page is to stop its frames.
    await page.evaluate(() => {
      const { requestAnimationFrame: real } = globalThis;
      const held = [];
      globalThis.requestAnimationFrame = (callback) => held.push(callback);
      globalThis.showTab = () =>
        held.forEach((callback) => (globalThis.requestAnimationFrame = real)(callback));
    });
    const builds = () => printed.filter((line) => line.startsWith('Built')).length;
    for (const code of [gameWith('bad', { top: "throw new Error('Gone');" }), gameWith('mended')]) {
      const before = builds();
      save(GAME, code);
      await eventually(() => builds() > before, true);
    }
    await page.evaluate(() => globalThis.showTab());
    await see('mended');
    await page.locator('#log').getByText('Reloaded.').last().waitFor();
    assert.ok(await card().isHidden());
  });

  it('names a member that a prefab no longer has', async () => {
    save(HOME, homeWith('Heading'));
    await says("The prefab 'Home' has no member 'title'");
    save(HOME, FILES[HOME]);
    await isMended();
  });

  it("rolls back for a cell that throws, leads with the user's line, and says so", async () => {
    save(GAME, gameWith('new', { show: 'this.clock.after(NaN, this.scope, () => 0)' }));
    await says('Rolled back');
    assert.equal(await card().locator('h3').first().textContent(), `${GAME}:6The game`);
    await see('row');
    assert.match(await preview.node('Title').textContent(), /^test/);
  });

  it('goes on with new code whose cell threw in the old code too', async () => {
    const show = "throw new Error('No icon')";
    save(GAME, gameWith('old', { show }));
    await says('Rolled back');
    await button('Restart').click();
    await see('old');
    await says('Not rolled back');
    save(GAME, gameWith('new', { show }));
    await eventually(async () => (await preview.rows('log')).some((row) => row.includes('Reloaded.')), true);
    await see('new');
    await says('Not rolled back');
  });

  it('gives a game that has quit no input, and starts it again at a save', async () => {
    const { page, printed } = preview;
    const backs = () => printed.filter((line) => line.includes('Back was heard')).length;
    await preview.pressBack('Title');
    await page.getByText('The game has quit.').waitFor();
    await page.keyboard.press('Escape');
    assert.ok(await button('‹ Back').isDisabled());
    save(GAME, gameWith('again', { init: "console.log('Started again')" }));
    await eventually(() => printed.some((line) => line.includes('Started again')), true);
    await page.getByText('The game has quit.').waitFor({ state: 'hidden' });
    assert.equal(backs(), 1);
  });
});
