import assert from 'node:assert/strict';
import { createPreviewSite } from '../../TsProject/cli/dev/preview-site';
import { fontFile } from '../mock/layout/font-file';
import { group } from '../prefabs/asset-systems';
import { guidOf, useProjects } from '../prefabs/unity-files';
import { squarePicture } from './picture';
import { node, prefabText } from './prefab-text';

const PICTURE = squarePicture(255, 255, 255);
const FONT = fontFile({ ascent: 800, descent: 200, lineGap: 0, advance: 800 });
const spriteIn = (file) => ({ Image: { m_Sprite: { fileID: 21300000, guid: guidOf(file), type: 3 } } });
const metaOf = (file, importer = '') => ({ [`${file}.meta`]: `guid: ${guidOf(file)}\n${importer}` });
const urlOf = (file) => `/files/${Buffer.from(file).toString('base64url')}`;

const FILES = {
  'Assets/Resources/Shop.prefab': prefabText(
    node('Shop', {}, spriteIn('Assets/Used.png'), node('Odd', {}, spriteIn('Assets/keys.txt'))),
  ),
  'Assets/Used.png': PICTURE,
  ...metaOf(
    'Assets/Used.png',
    'TextureImporter:\n  spritePixelsToUnits: 50\n  spriteBorder: {x: 1, y: 2, z: 3, w: 4}\n',
  ),
  'Assets/Wide.ttf': FONT,
  ...metaOf('Assets/Wide.ttf'),
  'Assets/Unused.png': PICTURE,
  ...metaOf('Assets/Unused.png'),
  'Assets/keys.txt': 'private',
  ...metaOf('Assets/keys.txt'),
  'Assets/Resources/notes.txt': 'for the game',
  '.env': 'private',
};

describe("the preview's site", () => {
  const write = useProjects();

  function open(settings = {}, files = {}) {
    const site = createPreviewSite({ project: write({ ...FILES, ...files }), settings });
    const text = async (path) => (await site.serve(path)).body.toString();
    return { site, text, json: async (path) => JSON.parse(await text(path)) };
  }

  it('serves a picture, with its import settings, once a prefab has led to it', async () => {
    const { site, json } = open();
    const url = urlOf('Assets/Used.png');
    assert.equal(await site.serve(url), undefined);
    assert.deepEqual((await json('/assets/Shop')).pictures, {
      [guidOf('Assets/Used.png')]: {
        file: 'Assets/Used.png',
        url,
        whole: { rect: [0, 0, 32, 32], border: [1, 2, 3, 4], pixelsPerUnit: 50 },
        sprites: {},
      },
    });
    assert.deepEqual(await site.serve(url), { type: 'image/png', body: PICTURE });
  });

  it('serves a font that can be read, with its widths, and nothing else as a font', async () => {
    const { site, json } = open();
    const { advances, url } = await json(`/fonts/${guidOf('Assets/Wide.ttf')}`);
    assert.equal(advances['a'.charCodeAt(0)], 0.8);
    assert.deepEqual(await site.serve(url), { type: 'font/ttf', body: FONT });
    assert.equal(await json(`/fonts/${guidOf('Assets/Used.png')}`), null);
  });

  it('serves no other file, of the project or of the package', async () => {
    const { site, json } = open();
    await json('/assets/Shop');
    const files = ['.env', 'Assets/keys.txt', 'Assets/Unused.png', 'Assets/Used.png.meta', '../package.json'];
    for (const path of [
      ...files.map(urlOf),
      ...files.map((file) => `/${file}`),
      '/preview.ts',
      '/assets/../.env',
    ])
      assert.equal(await site.serve(path), undefined, path);
    // `Resources.LoadAll` learns a text file's name, and no more.
    assert.deepEqual(await json('/assets/notes'), { pictures: {}, resources: [{ key: 'notes', sheet: [] }] });
    for (const key of ['notes.txt', '../Unused', '../../.env', '__proto__'])
      assert.deepEqual(await json(`/assets/${encodeURIComponent(key)}`), { pictures: {} }, key);
  });

  it('serves a text file only by a key that a game could load it with', async () => {
    const { json } = open();
    assert.equal((await json('/texts/notes')).others[0].text, 'for the game');
    for (const key of ['Assets/keys.txt', 'keys', '../keys', '.env', '../../.env', 'package.json'])
      assert.doesNotMatch(JSON.stringify(await json(`/texts/${encodeURIComponent(key)}`)), /"text"/, key);
  });

  it('gives the viewer a prefab that is in no asset system, but not a game, and gives it nothing else', async () => {
    const file = 'Assets/Loose.prefab';
    const { json } = open(
      {},
      { ...group({ 'Assets/Used.png': 'used' }), [file]: prefabText(node('Loose', {})) },
    );
    assert.equal((await json(`/viewed/${encodeURIComponent(file)}`)).prefab.name, 'Loose');
    assert.match((await json(`/assets/${encodeURIComponent(file)}`)).problem, /is in no asset system/);
    for (const other of ['Assets/keys.txt', 'notes', '.env', `../${file}`])
      assert.deepEqual(await json(`/viewed/${encodeURIComponent(other)}`), { pictures: {} });
  });

  it('names a prefab that cannot be read', async () => {
    const { json } = open({}, { 'Assets/Resources/Torn.prefab': '<<<<<<< HEAD\n' });
    assert.match((await json('/assets/Torn')).problem, /Torn\.prefab/);
  });

  it('takes the canvas from the settings, and explains a bad one', async () => {
    const projectWith = (previewCanvas) => open({ previewCanvas }).json('/project.json');
    assert.deepEqual((await projectWith({ width: 720 })).canvas, {
      width: 720,
      height: 1920,
      match: 'expand',
    });
    for (const bad of [{ width: 0 }, { match: 2 }, { widht: 720 }, 'wide', null])
      assert.match((await projectWith(bad)).problem, /puerstage\.previewCanvas/);
  });

  it('says why mocks that need Node cannot be loaded', async () => {
    const { text } = open({ mocks: 'mocks.ts' }, { 'mocks.ts': "export { default } from 'node:fs';" });
    assert.match(
      await text('/mocks.js'),
      /^throw new Error\("mocks\.ts cannot be built for a browser.*node:fs/,
    );
  });
});
