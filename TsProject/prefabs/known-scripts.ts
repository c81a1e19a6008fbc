/** The classes of uGUI, by the GUID of their script. */
export const KNOWN_SCRIPTS: ReadonlyMap<string, string> = new Map([
  ['fe87c0e1cc204ed48ad3b37840f39efc', 'UnityEngine.UI.Image'],
  ['5f7201a12d95ffc409449d95f23cf332', 'UnityEngine.UI.Text'],
  ['4e29b1a8efbd4b44bb3f3716e73f07ff', 'UnityEngine.UI.Button'],
  ['1aa08ab6e0800fa44ae55d278d1423e3', 'UnityEngine.UI.ScrollRect'],
  ['30649d3a9faa99c48a7b1166b86bf2a0', 'UnityEngine.UI.HorizontalLayoutGroup'],
  ['59f8146938fff824cb5fd77236b75775', 'UnityEngine.UI.VerticalLayoutGroup'],
  ['3312d7739989d2b4e91e6319e9a96d76', 'UnityEngine.UI.RectMask2D'],
]);
