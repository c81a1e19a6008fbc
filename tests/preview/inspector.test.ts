import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { SOCKET_PATH } from '../../TsProject/dev-protocol/messages';
import { eventually, usePreview } from './browser';
import { PLAYGROUND } from './playground/files';

describe('the inspector, on the sample', function () {
  this.timeout(300_000);
  const { env } = process;
  before(() => (process.env = { ...env, PORT: '0', SAVES: 'saves' }));
  after(() => (process.env = env));

  const preview = usePreview({
    settings: JSON.parse(readFileSync('package.json', 'utf8')).puerstage,
    folders: ['Assets/Sample', 'TsProject/sample'],
  });
  const { node, see, rows } = preview;
  const serverPort = () => /Listening on ws:.*:(\d+)/.exec(preview.printed.join('\n'))?.[1];

  async function tap(path, expected) {
    await node(path).click();
    await see(expected);
  }

  /** A label takes no touches, so the click is forced, once a finger could reach `control` on the same screen. */
  async function pick(path, control = path) {
    await node(control).hover();
    await preview.page.getByRole('button', { name: 'Pick' }).click();
    await node(path).click({ force: true });
  }

  it('traces a sale from the click to the gold label, and saves the play-through as a test that passes', async () => {
    const { page } = preview;
    await eventually(() => serverPort() !== undefined, true);
    await preview.record();
    await pick('Login/NameField');
    await preview.page.locator('#picked .row', { hasText: /^binding.*profile\/name.*NameField$/ }).waitFor();
    await preview.type('Login/PortField', serverPort());
    await see('The Drowned Road');
    await tap('Main/EquipmentButton', '120 items');
    await tap('Equipment/WeaponsButton', '60 weapons');
    await node('Equipment/SellButton').hover();
    await page.mouse.wheel(0, 1500);
    await page
      .getByRole('application')
      .getByText('Rusty Sword I', { exact: true })
      .waitFor({ state: 'hidden' });
    // The list keeps its cells in any order, and some out of sight.
    const buttons = page.locator('[data-name=SellButton]:visible');
    const gaps = await buttons.evaluateAll((all) =>
      all.map((each) => Math.abs(each.getBoundingClientRect().y - innerHeight / 2)),
    );
    await buttons.nth(gaps.indexOf(Math.min(...gaps))).click();
    const price = Number(
      /for (\d+) gold/.exec(
        await page
          .getByRole('application')
          .getByText(/^Sell .* gold\?/)
          .textContent(),
      )[1],
    );
    await node('Confirm/YesButton').click();
    await node('Equipment/GoldText').filter({ hasNotText: /^100$/ }).waitFor();
    const gold = await node('Equipment/GoldText').textContent();
    assert.ok(Number(gold) >= 100 + price);

    await pick('Equipment/GoldText', 'Equipment/BackButton');
    await eventually(
      async () =>
        (await rows('picked')).map((row) =>
          row.replace(/(?<=sell-item) .*|(?<=(?:Equipment|Confirm)\/)\S+\/|(?<=^prefab ).*\//g, ''),
        ),
      [
        'node Equipment/GoldText',
        'view CurrencyBarView in equipment',
        'prefab CurrencyBar',
        'view EquipmentView in equipment',
        'prefab Equipment',
        `text Equipment/GoldText "${gold}"`,
        `write server/money {gold: ${gold}}`,
        'reply sell-item',
        'request sell-item',
        'input click Confirm/YesButton',
      ],
    );
    await page.getByLabel('Filter the log').fill('connection');
    assert.ok(
      (await rows('log')).includes('connection server.connection/status "online" ← connection welcome'),
    );
    await page.getByLabel('Filter the log').fill('sell-item');
    await page.locator('#log .row', { hasText: 'GoldText' }).last().click();

    const languages = page.getByLabel('Language', { exact: true });
    await languages.selectOption('ru');
    await see('Снаряжение');
    await node('Equipment/BackButton').hover();
    // The second press comes during the transition, where the game drops it.
    await page.locator('#back').evaluate(async (back) => {
      back.click();
      while (!globalThis.document.querySelector('[data-name=Main]'))
        await new Promise(globalThis.requestAnimationFrame);
      back.click();
    });
    await see('Затонувшая дорога');
    await languages.selectOption('pseudo');
    await page.getByText('The recording stopped at the pseudo-language').waitFor();
    await languages.selectOption('zh');
    await see('沉没之路');
    const test = await preview.saveAndRun('sells a weapon from further down');
    assert.match(test, /unity\.click\(\{ path: 'Equipment\/SellButton', beside: '[A-Z]/);
    assert.ok(test.includes(`unity.waitFor({ text: '${gold}', within: 'Equipment' })`), test);
    assert.match(test, /choose\('ru'\)[^]*waitFor[^]*pressBack/);
    assert.doesNotMatch(test, /pressBack[^]*pressBack|'zh'|~/);
  });
});

describe('the inspector', function () {
  this.timeout(180_000);
  const preview = usePreview(PLAYGROUND);
  const { node, rows, type } = preview;
  const last = (expected) => eventually(() => rows('stores'), ['played', `last {${expected}}`]);
  const sockets = [];
  afterEach(() => sockets.splice(0).forEach((socket) => socket.terminate()));

  /** Connects as the editor does, and has the page choose it. Gives a way to report. */
  async function inspectAnother() {
    const { page } = preview;
    const socket = new WebSocket(`ws://127.0.0.1:${new URL(page.url()).port}${SOCKET_PATH}`);
    sockets.push(socket);
    await once(socket, 'open');
    const nextAsk = () =>
      new Promise((resolve) =>
        socket.on('message', (data) => `${data}`.startsWith('{"type":"ask"') && resolve(0)),
      );
    const asked = nextAsk();
    const option = page.getByRole('option', { name: /^unity #/, includeHidden: true });
    await page.getByLabel('Game to inspect').selectOption(await option.getAttribute('value'));
    await asked;
    const send = (message) => socket.send(JSON.stringify(message));
    const report = (activities, sections = {}) =>
      send({ type: 'report', text: `${JSON.stringify({ run: 'a', activities, ...sections })}\n` });
    return { send, report, nextAsk };
  }

  it('records every control, and a label that looks like code stays a string', async () => {
    const { page } = preview;
    const text = `'); process.exit(3); ('\\" \`\${1}\` */`;
    await preview.record();
    await node('Disabled').click({ force: true });
    await node('Toggle').click();
    await node('Slider').click();
    await last('Slider: 2');
    await type('Field', text);
    await node('Dropdown').click();
    await page.getByRole('option', { name: '<i>Hard</i>' }).click();
    await last('Dropdown: 1');
    await node('Scroll').hover();
    await page.mouse.wheel(0, 500);
    await last('Scroll: 0');
    await node('Pad').click({ delay: 600 });
    await node('Open').click();
    await eventually(() => rows('contexts'), ['scene home', 'layer note {page: 2}']);
    await page.getByLabel('Filter the log').press('Escape');
    await page.getByRole('button', { name: 'Back' }).click();
    await eventually(() => rows('contexts'), ['scene home']);
    const test = await preview.saveAndRun(`../../${text}`);
    const actions = [...test.matchAll(/unity\.(\w+)\((?:'Home\/(\w+)')?/g)].map((call) =>
      call.slice(1).join(' ').trim(),
    );
    assert.deepEqual(
      actions.filter((action) => action !== 'waitFor'),
      [
        'setScreenSize',
        'setSafeArea',
        'boot',
        'toggle Toggle',
        'slide Slider',
        'type Field',
        'choose Dropdown',
        'scroll Scroll',
        'longPress Pad',
        'click Open',
        'pressBack',
        'waitUntilGone',
      ],
    );
    assert.ok(test.includes(`waitFor({ text: ${JSON.stringify(text)}, within: 'Home' })`), test);
  });

  it('stops a recording at a hot reload, says so, and saves what came before', async () => {
    const { page } = preview;
    const { entry } = PLAYGROUND.settings;
    const code = readFileSync(entry, 'utf8');
    await preview.record();
    await node('Toggle').click();
    await last('Toggle: true');
    preview.save(entry, code.replace("'Ada'", "'Grace'"));
    await preview.see('Welcome, Grace');
    await node('Slider').click();
    await last('Slider: 2');
    const { text } = await preview.saveTest('is cut short');
    assert.ok(await page.getByText('The recording stopped at a hot reload').isVisible());
    assert.match(text, /Home\/Toggle/);
    assert.doesNotMatch(text, /Grace|Slider/);
    preview.save(entry, code);
    await preview.see('Welcome, Ada');
  });

  it('says that it saw no code set a label, and shortens a deep path but filters by all of it', async () => {
    const { page } = preview;
    await page.getByRole('button', { name: 'Pick' }).click();
    await node('Rich').click({ force: true });
    await page.getByText('No setText or binding was seen').waitFor();
    const { report } = await inspectAnother();
    report([{ kind: 'input', name: 'click Shop/Scroll View/Viewport/Content/Cell/Buy' }]);
    await page.getByLabel('Filter the log').fill('viewport');
    await eventually(() => rows('log'), ['input click Shop/…/Cell/Buy']);
  });

  it('shows another game, takes none of its text for HTML, and outlives a report that is none', async () => {
    const html = '<img src=x><b>!</b>';
    const { send, report } = await inspectAnother();
    const data = { entries: [[html, html]], isList: false, more: 0 };
    send({ type: 'report', text: '{"activities":7}\n' });
    send({ type: 'log', level: 'info', text: html });
    report([{ id: 1, kind: html, name: html, value: { named: html } }], {
      contexts: [[{ kind: 'scene', name: html, data, depth: 0 }]],
      states: data,
      listeners: [{ kind: 'store', name: html, owner: html }],
      views: [],
    });
    await eventually(
      () => rows('log'),
      ['warning A report from the game could not be read.', `info ${html}`, `${html} ${html} ${html}`],
    );
    assert.deepEqual(await rows('subscriptions'), [`store ${html} 1 ${html}`]);
    assert.deepEqual(await rows('stores'), [`${html} "${html}"`]);
    assert.equal(await preview.page.locator('img, b').count(), 0);
    await preview.page.getByLabel('Game to inspect').selectOption('This preview');
    await eventually(() => rows('contexts'), ['scene home']);
  });

  it('merges only equal rows, follows through Rotate, holds still while it is read, and unfolds', async () => {
    const { page } = preview;
    const { report, nextAsk } = await inspectAnother();
    const log = page.locator('#log');
    const health = (who, value) => ({ kind: 'message', name: `Health [${who}]`, value });
    const many = (from) => Array.from({ length: 80 }, (_, index) => health('rat', from + index));
    const isAtEnd = () =>
      log.evaluate((panel) => panel.scrollHeight - panel.scrollTop - panel.clientHeight < 2);
    const lastRow = async () => (await rows('log')).at(-1);
    report([health('hero', 40), health('warden', 40), health('warden', 40), health('warden', 30)]);
    await eventually(
      () => rows('log'),
      ['message Health [hero] 40', 'message Health [warden] 40 2', 'message Health [warden] 30'],
    );

    report(many(0));
    await eventually(lastRow, 'message Health [rat] 79');
    await page.getByRole('button', { name: 'Rotate' }).click();
    report(many(100));
    await eventually(lastRow, 'message Health [rat] 179');
    await eventually(isAtEnd, true);

    await log.hover();
    await page.mouse.wheel(0, -300);
    await page.getByRole('button', { name: 'Follow' }).waitFor();
    const long = 'word '.repeat(60);
    report([...many(200), health('bard', long)], { states: { entries: [['isHeard', true]], more: 0 } });
    await eventually(() => rows('stores'), ['isHeard true']);
    // The page brings its log up to date before each question, and one question may be on its way already.
    await nextAsk();
    report([]);
    await nextAsk();
    assert.equal(await lastRow(), 'message Health [rat] 179');

    await page.getByLabel('Filter the log').fill('health -rat -warden');
    assert.equal((await rows('log')).length, 2);
    await log.getByText('Health [bard]').click();
    assert.equal(await log.locator('pre').textContent(), long);
  });
});
