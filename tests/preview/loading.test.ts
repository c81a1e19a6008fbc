import assert from 'node:assert/strict';
import { fontFile } from '../mock/layout/font-file';
import { guidOf } from '../prefabs/unity-files';
import { eventually, usePreview } from './browser';
import { squarePicture } from './picture';
import { box, FILL, node, prefabText } from './prefab-text';

const [PICTURE, FONT, MOTTO] = ['Assets/Panel.png', 'Assets/Wide.ttf', 'Assets/Resources/motto.txt'];
const fileIn = (file, fileID) => ({ fileID, guid: guidOf(file), type: 3 });
const wideText = { m_Text: 'aaaa aaaa', m_FontData: { m_Font: fileIn(FONT, 12800000), m_FontSize: 40 } };

const GAME = `
import { BaseViewComponent, defineGame, defineScene, screen } from 'puerstage';
import { HomePrefab } from './generated/prefabs';
const load = (key, type) => CS.UnityEngine.Resources.Load(key, puer.$typeof(CS.UnityEngine[type]));
class HomeView extends BaseViewComponent {
  prefab = HomePrefab;
  init() {
    const { motto, load: button } = this.ui;
    this.setText(motto, ['motto', 'late'].map((key) => load(key, 'TextAsset')?.text ?? 'none').join());
    this.onClick(button, () => this.setText(motto, load('Card', 'GameObject').name));
  }
}
const Home = defineScene('home');
export default defineGame({ start: Home, screens: [screen(Home, HomeView)] });
`;

const FILES = {
  'TsProject/game.ts': GAME,
  'Assets/Resources/Home.prefab': prefabText(
    node(
      'Home',
      FILL,
      {},
      node('Motto', box(100, 300, 800, 100), { Text: {} }),
      node('Load', box(100, 500, 800, 100), { Image: {}, Button: {} }),
      node('Panel', box(100, 700, 100, 100), { Image: { m_Sprite: fileIn(PICTURE, 21300000) } }),
      node('Wide', box(100, 900, 300, 200), { Text: wideText }),
    ),
  ),
  'Assets/Resources/Card.prefab': prefabText(node('Card', {})),
  [MOTTO]: '\ufeffKeep <i the light 灯',
  [PICTURE]: squarePicture(40, 80, 120),
  [FONT]: fontFile({ ascent: 800, descent: 200, lineGap: 0, advance: 1500 }),
  ...Object.fromEntries([PICTURE, FONT].map((file) => [`${file}.meta`, `guid: ${guidOf(file)}\n`])),
};

describe("the preview's loads", function () {
  this.timeout(180_000);
  const preview = usePreview({ settings: {}, files: FILES });
  const { see, save } = preview;

  it('gives a game its text files, and reloads it when one that it asked for is saved or added', async () => {
    await see('Keep <i the light 灯,none');
    save(MOTTO, 'Changed');
    await see('Changed,none');
    save('Assets/Resources/late.json', '{}');
    await see('Changed,{}');
  });

  it('asks again for a prefab, a picture and a font that could not be fetched', async () => {
    const { page } = preview;
    const colour = () =>
      preview
        .node('Panel')
        .locator('canvas')
        .evaluate((canvas) => canvas.width && canvas.getContext('2d').getImageData(9, 9, 1, 1).data.join());
    const lines = () => preview.node('Wide').locator('.line').count();
    await page.route(/\/(?:files|fonts)\//, (route) => route.abort());
    await page.route('**/assets/*Card', (route) => route.fulfill({ status: 500 }));
    await page.reload();
    await preview.node('Load').click();
    await page.getByRole('alert').getByText('The dev server failed').waitFor();
    await page.getByText('the dev server has not sent it yet').waitFor({ state: 'attached' });
    assert.equal(await lines(), 1);

    await page.unrouteAll();
    await preview.node('Load').click();
    await see('Card');
    await eventually(colour, '40,80,120,255');
    await eventually(lines, 2);
    await eventually(() => page.evaluate(() => globalThis.document.fonts.size), 1);
  });
});
