import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, usePreview } from './browser';
import { squarePicture } from './picture';
import { PLAYGROUND, SPRITE } from './playground/files';

describe('the preview', function () {
  this.timeout(180_000);
  const preview = usePreview(PLAYGROUND);
  const { node, see, rows, type } = preview;
  const last = (expected) => eventually(() => rows('stores'), ['played', `last {${expected}}`]);
  const button = (name) => preview.page.getByRole('button', { name });
  const sizeOf = (path) => node(path).evaluate((box) => [box.offsetWidth, box.offsetHeight]);

  async function drag(path, across, down) {
    const { mouse } = preview.page;
    await node(path).hover();
    const { x, y, width, height } = await node(path).boundingBox();
    await mouse.down();
    await mouse.move(x + width * (0.5 + across), y + height * (0.5 + down), { steps: 3 });
    await mouse.up();
  }

  it("runs on the user's mocks, and says that it only approximates Unity", async () => {
    await see('Welcome, Ada');
    assert.ok(await preview.page.getByText("This approximates Unity's rendering.").isVisible());
    assert.ok(await preview.page.getByRole('alert').isHidden());
  });

  it('plays every control', async () => {
    const { page } = preview;
    await node('Toggle').click();
    await last('Toggle: true');
    await node('Disabled').click({ force: true });
    await drag('Slider', 0.25, 0);
    await last('Slider: 3');
    await eventually(() => sizeOf('Fill'), [600, 100]);
    await type('Field', 'héllo');
    await last('Field: "héllo"');
    await type('MeshField', '4a2');
    await last('MeshField: "42"');
    await node('Dropdown').click();
    await page.getByRole('option', { name: '<i>Hard</i>' }).click();
    await last('Dropdown: 1');
    await drag('Scroll', 0, -2);
    await last('Scroll: 0');
    await node('Scroll').hover();
    await page.mouse.wheel(0, -500);
    await last('Scroll: 1');
    await drag('Bar', 0, 0.6);
    await last('Scroll: 0');
    assert.deepEqual(await sizeOf('Thumb'), [60, 100]);
    await drag('Knob', -3, 0);
    await last('Knob: "dragged"');
    await node('Pad').hover();
    await page.mouse.down();
    await last('Pad: "held"');
    await page.mouse.up();
    assert.ok(!(await rows('log')).some((row) => row.includes('Disabled')));
  });

  it('enters, leaves and drops on what the mouse drags over', async () => {
    const { mouse } = preview.page;
    await node('Knob').hover();
    await mouse.down();
    for (const path of ['Rich', 'Pad', 'Rich']) {
      const { x, y, width, height } = await node(path).boundingBox();
      await mouse.move(x + width / 2, y + height / 2);
    }
    await mouse.up();
    await eventually(() => node('Rich').textContent(), 'Knob entered;Knob left;Knob entered;Knob dropped;');
  });

  it('is no click on a button that the mouse has left, and is one if it comes back', async () => {
    const { mouse } = preview.page;
    for (const [pressed, ...way] of [
      ['Open', 'Pad'],
      ['Toggle', 'Pad', 'Toggle'],
    ]) {
      await node(pressed).hover();
      await mouse.down();
      for (const path of way) await node(path).hover();
      await mouse.up();
    }
    await last('Toggle: true');
    assert.deepEqual(await rows('contexts'), ['scene home']);
  });

  it('gives an input field the caret keys and Tab, and keeps its focus through the toolbar', async () => {
    const { keyboard } = preview.page;
    const caretAt = async () => (await preview.page.locator('#caret').boundingBox())?.x;
    await node('Field').click();
    await node('Field').locator('.editing').waitFor();
    await keyboard.type('ad');
    await see('ad');
    const atEnd = await caretAt();
    await keyboard.press('ArrowLeft');
    await eventually(async () => (await caretAt()) < atEnd, true);
    await keyboard.type('bc');
    await keyboard.press('Home');
    await keyboard.press('Delete');
    await see('bcd');
    await button('Rotate').click();
    await preview.page.locator('#keyboard:focus').waitFor({ state: 'attached' });
    await keyboard.type('A');
    await keyboard.press('Tab');
    await keyboard.type('42');
    await keyboard.press('Home');
    await keyboard.type('x1');
    await keyboard.press('Shift+Tab');
    await keyboard.type('!');
    await keyboard.press('Enter');
    await last('Field: "Abcd!"');
    assert.equal(await node('MeshField').textContent(), '142');
  });

  for (const [path, text] of [
    ['Field', `${'word '.repeat(30)}end`],
    ['Notes', 'a\nb\nc\nd\nend\n'],
  ]) {
    it(`scrolls ${path}, when it is full, to where the caret is`, async () => {
      const { page } = preview;
      await node(path).click();
      await node(path).locator('.editing').waitFor();
      await page.keyboard.type(text);
      await eventually(() => node(path).textContent(), text);
      const field = await node(path).boundingBox();
      const holds = ({ x, y, height }) =>
        x <= field.x + field.width + 1 && y >= field.y - 1 && y + height <= field.y + field.height + 1;
      const caret = () => page.locator('#caret').boundingBox();
      await eventually(async () => holds(await caret()), true);
      const word = await node(path).getByText('end').last().boundingBox();
      assert.equal((await caret()).y > word.y + word.height / 2, text.endsWith('\n'));
    });
  }

  it("never takes a game's text for HTML", async () => {
    const text = '<img src=x><a href=y>z</a><b>!</b>';
    await type('Field', text);
    await last(`Field: "${text}"`);
    await eventually(() => node('Plain').textContent(), text);
    await eventually(
      () =>
        node('Rich')
          .getByText('!')
          .evaluate((run) => run.style.fontWeight),
      'bold',
    );
    await eventually(async () => (await rows('log')).some((row) => row.includes(text)), true);
    assert.equal(await preview.page.locator('img, a, b').count(), 0);
  });

  it("shows a handler's error at its TypeScript line, and plays on", async () => {
    const line = readFileSync(PLAYGROUND.settings.entry, 'utf8').split('throw')[0].split('\n').length;
    await node('Faulty').click();
    const text = await preview.page.getByRole('alert').textContent();
    assert.ok(text.includes('Out of <b>oil</b>') && text.includes(`playground/game.ts:${line}`), text);
    assert.doesNotMatch(text, /main\.js/);
    await button('Dismiss').click();
    await node('Toggle').click();
    await last('Toggle: true');
    assert.ok(await preview.page.getByRole('alert').isHidden());
  });

  it('keeps its place while the dev server restarts, and starts afresh for another version', async () => {
    const { page } = preview;
    const away = () => page.getByText('The dev server is away').waitFor();
    await node('Open').click();
    await eventually(() => rows('contexts'), ['scene home', 'layer note {page: 2}']);
    await preview.restartServer(away);
    await eventually(async () => (await rows('log')).some((row) => row.includes('Reloaded.')), true);
    await eventually(() => rows('contexts'), ['scene home', 'layer note {page: 2}']);

    const project = await (await page.request.get(`${page.url()}project.json`)).json();
    const upgrade = (route) => route.fulfill({ json: { ...project, version: '99.0.0' } });
    await page.route('**/project.json', upgrade, { times: 1 });
    await Promise.all([page.waitForEvent('load'), preview.restartServer(away)]);
    await eventually(() => rows('contexts'), ['scene home']);
  });

  it('shows contexts, subscriptions, messages and navigation as they come and go', async () => {
    const ofScreens = async () => (await rows('subscriptions')).filter((row) => !row.includes('LowMemory'));
    const ofHome = ['event Did 1 HomeMediator in home', 'event Opened 1 HomeMediator in home'];
    await node('Open').click();
    await eventually(() => rows('contexts'), ['scene home', 'layer note {page: 2}']);
    await eventually(ofScreens, [
      ...ofHome,
      'message Pinged 1 NoteMediator in note',
      'store played/last 1 NoteMediator in note',
    ]);
    await button('Back').click();
    await eventually(() => rows('contexts'), ['scene home']);
    await eventually(ofScreens, ofHome);
    await eventually(
      async () => (await rows('log')).filter((row) => !row.includes('Did')),
      [
        'command open home',
        'navigation home',
        'input click Home/Open',
        'event Opened  ← input click Home/Open',
        'command open note {page: 2} ← event Opened',
        'message Pinged "hello" ← input click Home/Open',
        'navigation home (note)',
        'message BackPressed',
        'navigation home',
      ],
    );
  });

  it('leaves the elements of a screen in the page while others come and go', async () => {
    const removals = await node('Toggle').evaluateHandle((toggle) => {
      const names = [];
      new globalThis.MutationObserver((changes) => {
        for (const removed of changes.flatMap(({ removedNodes }) => [...removedNodes]))
          if (removed.contains(toggle)) names.push(removed.dataset.name);
      }).observe(toggle.ownerDocument, { subtree: true, childList: true });
      return names;
    });
    await node('Restyle').click();
    await node('Faulty').waitFor({ state: 'detached' });
    assert.deepEqual(await removals.jsonValue(), []);
  });

  it('draws the tints, fades and shadows that a script sets', async () => {
    const styleOf = (path, name) =>
      node(`${path}`)
        .locator('.graphic')
        .first()
        .evaluate(({ style }, key) => style[key], name);
    const looks = async () => [
      await styleOf('Open', 'background'),
      await styleOf('Disabled', 'opacity'),
      await styleOf('Pad', 'background'),
      await styleOf('Knob', 'opacity'),
      await styleOf('Plain', 'textShadow'),
    ];
    await node('Restyle').click();
    await eventually(looks, ['rgb(255, 0, 0)', '1', 'rgb(0, 0, 255)', '0.25', 'rgb(0, 255, 0) 3px 4px']);
  });

  it('takes Escape for the back key, and shows that a game has quit', async () => {
    await preview.pressBack('Open');
    await preview.page.getByText('The game has quit.').waitFor();
    await button('Restart').click();
    await preview.page.getByText('The game has quit.').waitFor({ state: 'hidden' });
    await see('Welcome, Ada');
  });

  it('fits the canvas and the safe area to each device, upright and sideways', async () => {
    const sizes = async () => [await sizeOf('Home'), await sizeOf('Safe')];
    await eventually(sizes, [
      [1080, 2341],
      [1080, 2086],
    ]);
    await button('Rotate').click();
    await eventually(sizes, [
      [4162, 1920],
      [3586, 1754],
    ]);
    await button('Rotate').click();
    await preview.page.getByLabel('Device').selectOption('Tablet · 1640 × 2360');
    await eventually(sizes, [
      [1334, 1920],
      [1334, 1887],
    ]);
  });

  it('shows one prefab in the middle, with its sprite and tint, and follows a saved picture', async () => {
    await preview.page.getByLabel('What to show').selectOption('Card');
    const image = node('Card').locator('canvas');
    const look = () =>
      image.evaluate((canvas) => {
        const pixel = (x, y) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data];
        const { width, height, style } = canvas;
        return width && [pixel(0, 0)[3], pixel(width / 2, height / 2), style.opacity];
      });
    await eventually(look, [0, [255, 0, 0, 255], '0.5']);
    const [card, screen] = [await image.boundingBox(), await preview.page.locator('#frame').boundingBox()];
    assert.ok(Math.abs(card.x + card.width / 2 - (screen.x + screen.width / 2)) < 1);
    assert.ok(Math.abs(card.y + card.height / 2 - (screen.y + screen.height / 2)) < 1);
    writeFileSync(join(preview.project, SPRITE), squarePicture(40, 80, 120));
    await eventually(async () => (await look())[1], [40, 0, 0, 255]);
  });
});
