import { guidOf } from '../../prefabs/unity-files';
import { squarePicture } from '../picture';
import { box, FILL, node, prefabText } from '../prefab-text';

export const SPRITE = 'Assets/Panel.png';
const INTEGER = 1;
const MULTI_LINE = 2;
const BOTTOM_TO_TOP = 2;
const row = (index, height = 100) => box(100, 100 + index * 120, 800, height);
const label = (name) => node(name, FILL, { Text: { m_FontData: { m_FontSize: 40 } } });
const options = (...texts) => ({ m_Options: texts.map((text) => ({ m_Text: text })) });

const home = node(
  'Home',
  FILL,
  {},
  node('Safe', FILL, {}, node('Knob', box(920, 200, 100, 100), { Image: {} })),
  node('Open', row(0), { Image: {}, Button: { m_TargetGraphic: '@Open.Image' } }),
  node('Disabled', row(1), { Image: {}, Button: { m_Interactable: 0, m_TargetGraphic: '@Disabled.Image' } }),
  node('Restyle', box(920, 600, 100, 100), { Image: {}, Button: {} }),
  node('Faulty', box(920, 800, 100, 100), { Image: {}, Button: {} }),
  node('Toggle', row(2), { Image: {}, Toggle: {} }),
  node(
    'Slider',
    row(3),
    { Image: {}, Slider: { m_MaxValue: 4, m_WholeNumbers: 1, m_FillRect: '@Fill' } },
    node('Fill', FILL),
  ),
  node('Field', row(4), { Image: {}, InputField: { m_TextComponent: '@Typed.Text' } }, label('Typed')),
  node(
    'MeshField',
    row(5),
    {
      Image: {},
      TMP_InputField: { m_TextComponent: '@Digits.TextMeshProUGUI', m_CharacterValidation: INTEGER },
    },
    node('Digits', FILL, { TextMeshProUGUI: {} }),
  ),
  node(
    'Dropdown',
    row(6),
    { Image: {}, Dropdown: { m_CaptionText: '@Caption.Text', m_Options: options('Easy', '<i>Hard</i>') } },
    label('Caption'),
  ),
  node(
    'Notes',
    box(920, 1000, 150, 100),
    { Image: {}, TMP_InputField: { m_TextComponent: '@Lines.TextMeshProUGUI', m_LineType: MULTI_LINE } },
    node('Lines', FILL, { TextMeshProUGUI: {} }),
  ),
  node('Pad', row(7), { Image: {} }),
  node('Plain', row(8), { Text: {} }),
  node('Rich', row(9), { TextMeshProUGUI: {} }),
  node(
    'Scroll',
    row(10, 200),
    {
      RectMask2D: {},
      ScrollRect: { m_Content: '@Content', m_Horizontal: 0, m_VerticalScrollbar: '@Bar.Scrollbar' },
    },
    node('Content', box(0, 0, 800, 400), { Image: {} }),
    node(
      'Bar',
      box(740, 0, 60, 200),
      { Image: {}, Scrollbar: { m_Direction: BOTTOM_TO_TOP, m_HandleRect: '@Thumb' } },
      node('Thumb', FILL),
    ),
  ),
);

const card = node(
  'Card',
  { min: [0, 0], size: [400, 200] },
  {
    Image: {
      m_Sprite: { fileID: 21300000, guid: guidOf(SPRITE), type: 3 },
      m_Color: { r: 1, g: 0, b: 0, a: 0.5 },
    },
  },
);

export const PLAYGROUND = {
  settings: { entry: 'tests/preview/playground/game.ts', mocks: 'tests/preview/playground/mocks.ts' },
  folders: ['tests/preview/playground'],
  files: {
    'Assets/Resources/Home.prefab': prefabText(home),
    'Assets/Resources/Card.prefab': prefabText(card),
    [SPRITE]: squarePicture(255, 255, 255),
    [`${SPRITE}.meta`]: `guid: ${guidOf(SPRITE)}\n`,
  },
};
