import assert from 'node:assert/strict';
import { guidOf, HEAD } from '../../prefabs/unity-files';
import { squarePicture } from '../../preview/picture';
import { box, node } from '../../preview/prefab-text';
import { fontFile } from './font-file';
import { PREFERRED, useScreen } from './screen';

const WIDE = fontFile({ ascent: 1000, descent: 500, lineGap: 500, advance: 800 });
const FIT = { ContentSizeFitter: { m_HorizontalFit: PREFERRED, m_VerticalFit: PREFERRED } };

const asset = (file, content, meta = '') => ({
  [file]: content,
  [`${file}.meta`]: `guid: ${guidOf(file)}\n${meta}`,
});
const refer = (file, fileID) => ({ fileID, guid: guidOf(file), type: 3 });

const FONT_ASSET = `${HEAD}--- !u!114 &11400000
MonoBehaviour:
  m_SourceFontFileGUID: ${guidOf('Assets/Wide.ttf')}
  m_FaceInfo: {m_PointSize: 50, m_Scale: 1, m_LineHeight: 100, m_AscentLine: 40, m_DescentLine: -10}
  m_GlyphTable:
  - {m_Index: 7, m_Metrics: {m_HorizontalAdvance: 15}}
  m_CharacterTable:
  - {m_Unicode: 97, m_GlyphIndex: 7}
  boldSpacing: 10
`;

describe('the preferred size', () => {
  const screen = useScreen();

  async function sizeOf(parts, files = {}, fit = FIT) {
    await screen.show(node('It', box(0, 0, 250, 7), { ...parts, ...fit }), files).settle();
    return screen.size('It');
  }
  const text = (words, font = {}) => ({ Text: { m_Text: words, m_FontData: { m_FontSize: 100, ...font } } });
  const mesh = (words, fields = {}) => ({ TextMeshProUGUI: { m_text: words, m_fontSize: 100, ...fields } });

  it("of a Text comes from the project's font file", async () => {
    const parts = text('abc\nd', { m_Font: refer('Assets/Wide.ttf', 12800000) });
    assert.deepEqual(await sizeOf(parts, asset('Assets/Wide.ttf', WIDE)), [240, 350]);
  });

  it('of a TextMeshPro label comes from its font asset, and then from the font that that was made of', async () => {
    const files = { ...asset('Assets/Wide.ttf', WIDE), ...asset('Assets/Wide SDF.asset', FONT_ASSET) };
    const fields = {
      m_fontAsset: refer('Assets/Wide SDF.asset', 11400000),
      m_margin: { x: 1, y: 2, z: 3, w: 4 },
    };
    assert.deepEqual(await sizeOf(mesh('a<b>b</b>\na', fields), files), [30 + 90 + 4, 300 + 6]);
  });

  it("is estimated from the default font where the project's cannot be read", async () => {
    const parts = text('ss', { m_Font: refer('Assets/Wide.ttf', 12800000) });
    for (const content of ['version https://git-lfs.github.com/spec/v1\n', '', WIDE.subarray(0, 140)])
      assert.deepEqual(await sizeOf(parts, asset('Assets/Wide.ttf', content)), [100, 112]);
  });

  for (const [what, parts, expected] of [
    ['leaves tags out, and follows their sizes', text('s<size=200>s</size><color=red></color>'), [150, 224]],
    ['takes a square for a Chinese character', text('商店'), [200, 112]],
    ['has the widths of Russian letters, and of a dash', text('Щё—я'), [304, 112]],
    ['is one line high for an empty Text', text(''), [0, 112]],
    ['is nothing for an empty TextMeshPro label', mesh(''), [0, 0]],
  ]) {
    it(what, async () => assert.deepEqual(await sizeOf(parts), expected));
  }

  for (const [what, parts, lines] of [
    ['breaks between words', text('ss ss sss'), ['ss ss', 'sss']],
    ['cuts a word that is too long', text('sssssss'), ['sssss', 'ss']],
    ['breaks Chinese anywhere but before punctuation', text('商店。你好'), ['商', '店。', '你好']],
    ['does not break a text that overflows', text('ss ss sss', { m_HorizontalOverflow: 1 }), ['ss ss sss']],
    [
      "does not break an older file's unwrapped label",
      mesh('ss ss sss', { m_enableWordWrapping: 0 }),
      ['ss ss sss'],
    ],
  ]) {
    it(what, async () => {
      const [, height] = await sizeOf(parts, {}, { ContentSizeFitter: { m_VerticalFit: PREFERRED } });
      const label = screen.part('It', CS.UnityEngine.UI.Graphic);
      const shown = label.$blockIn(label.$room).lines.map(({ runs }) => runs.map((run) => run.text).join(''));
      assert.deepEqual([shown, height], [lines, 112 + 115 * (lines.length - 1)]);
    });
  }

  it('shrinks an auto-sized label before it cuts a word', async () => {
    const fields = { m_enableAutoSizing: 1, m_fontSizeMin: 10, m_fontSizeMax: 100 };
    const fit = { ContentSizeFitter: { m_VerticalFit: PREFERRED } };
    assert.deepEqual(await sizeOf(mesh('s'.repeat(10), fields), {}, fit), [250, 56]);
  });

  it('is known to a script at once, and to the layout when the frame ends', async () => {
    await sizeOf(text('s'));
    const label = screen.part('It', CS.UnityEngine.UI.Text);
    label.text = 'sss';
    assert.deepEqual([label.preferredWidth, screen.size('It')[0]], [150, 50]);
    await screen.unity.frames(1);
    assert.equal(screen.size('It')[0], 150);
  });

  it("of an Image is its sprite's, or its borders' if it is sliced", async () => {
    const meta = 'TextureImporter:\n  spritePixelsToUnits: 50\n  spriteBorder: {x: 1, y: 2, z: 3, w: 4}\n';
    const files = asset('Assets/Icon.png', squarePicture(0, 0, 0), meta);
    const image = (type) => ({ Image: { m_Sprite: refer('Assets/Icon.png', 21300000), m_Type: type } });
    assert.deepEqual(await sizeOf(image(0), files), [64, 64]);
    assert.deepEqual(await sizeOf(image(1), files), [8, 12]);
  });

  it("of an input field is its text's, whatever its picture asks for", async () => {
    const field = { InputField: { m_Text: 'ss', m_TextComponent: '@Words.Text' }, ...FIT };
    await screen.show(node('It', {}, field, node('Words', box(0, 0, 999, 9), text('')))).settle();
    assert.deepEqual(screen.size('It'), [100, 112]);
  });
});
