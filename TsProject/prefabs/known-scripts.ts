/**
 * The scripts of uGUI and TextMeshPro: the class, the GUID in its `.cs.meta`, and its fileID inside a DLL, which
 * is how files up to Unity 2019.1 name it. That fileID is a hash of the class's name, the same in any DLL.
 */
const SCRIPTS: readonly (readonly [type: string, guid: string, dllFileId: number])[] = [
  ['TMPro.TMP_Dropdown', '7b743370ac3e4ec2a1668f5455a8ef8a', 1148083418],
  ['TMPro.TMP_InputField', '2da0c512f12947e489f739169773d7ca', -1620774994],
  ['TMPro.TMP_SelectionCaret', 'ca819640f53b48919bf7774744f7f15e', 1399189036],
  ['TMPro.TMP_SubMesh', '07994bfe8b0e4adb97d706de5dea48d5', 1330537494],
  ['TMPro.TMP_SubMeshUI', '058cba836c1846c3aa1c5fd2e28aea77', 1908110080],
  ['TMPro.TextContainer', '32d40088a6124c578ad6b428df586e2e', 311004786],
  ['TMPro.TextMeshPro', '9541d86e2fd84c1d9990edf0852d74ab', -806885394],
  ['TMPro.TextMeshProUGUI', 'f4688fdb7df04437aeb418b961361dc5', 1453722849],
  ['UnityEngine.EventSystems.BaseInput', '1511ccae7919cfc46b603b9b337fdc94', 1327945023],
  ['UnityEngine.EventSystems.EventSystem', '76c392e42b5098c458856cdf6ecaaaa1', -619905303],
  ['UnityEngine.EventSystems.EventTrigger', 'd0b148fe25e99eb48b9724523833bab1', -1862395651],
  ['UnityEngine.EventSystems.Physics2DRaycaster', '56666c5a40171f54783dd416a44f42bf', -1690312454],
  ['UnityEngine.EventSystems.PhysicsRaycaster', 'c49b4cc203aa6414fae5c798d1d0e7d6', -768656878],
  ['UnityEngine.EventSystems.StandaloneInputModule', '4f231c4fb786f3946a6b90b886c48677', 1077351063],
  ['UnityEngine.EventSystems.TouchInputModule', '2d49b7c1bcd2e07499844da127be038d', 1997211142],
  ['UnityEngine.UI.AspectRatioFitter', '86710e43de46f6f4bac7c8e50813a599', -1254083943],
  ['UnityEngine.UI.Button', '4e29b1a8efbd4b44bb3f3716e73f07ff', 1392445389],
  ['UnityEngine.UI.CanvasScaler', '0cd44c1031e13a943bb63640046fad76', 1980459831],
  ['UnityEngine.UI.ContentSizeFitter', '3245ec927659c4140ac4f8d17403cc18', 1741964061],
  ['UnityEngine.UI.Dropdown', '0d0b652f32a2cc243917e4028fa0f046', 853051423],
  ['UnityEngine.UI.GraphicRaycaster', 'dc42784cf147c0c48a680349fa168899', 1301386320],
  ['UnityEngine.UI.GridLayoutGroup', '8a8695521f0d02e499659fee002a26c2', -2095666955],
  ['UnityEngine.UI.HorizontalLayoutGroup', '30649d3a9faa99c48a7b1166b86bf2a0', -405508275],
  ['UnityEngine.UI.Image', 'fe87c0e1cc204ed48ad3b37840f39efc', -765806418],
  ['UnityEngine.UI.InputField', 'd199490a83bb2b844b9695cbf13b01ef', 575553740],
  ['UnityEngine.UI.LayoutElement', '306cc8c2b49d7114eaa3623786fc2126', 1679637790],
  ['UnityEngine.UI.Mask', '31a19414c41e5ae4aae2af33fee712f6', -1200242548],
  ['UnityEngine.UI.Outline', 'e19747de3f5aca642ab2be37e372fb86', -900027084],
  ['UnityEngine.UI.PositionAsUV1', '020ee4c1798a3d243a4b8cbfee6cac2d', 1849938685],
  ['UnityEngine.UI.RawImage', '1344c3c82d62a2a41a3576d8abb8e3ea', -98529514],
  ['UnityEngine.UI.RectMask2D', '3312d7739989d2b4e91e6319e9a96d76', -146154839],
  ['UnityEngine.UI.ScrollRect', '1aa08ab6e0800fa44ae55d278d1423e3', 1367256648],
  ['UnityEngine.UI.Scrollbar', '2a4db7a114972834c8e4117be1d82ba3', -2061169968],
  ['UnityEngine.UI.Selectable', '7a98125502f715b4b83cfb77b434e436', -234403039],
  ['UnityEngine.UI.Shadow', 'cfabb0440166ab443bba8876756fdfa9', 1573420865],
  ['UnityEngine.UI.Slider', '67db9e8f0e2ae9c40bc1e2b64352a6b4', -113659843],
  ['UnityEngine.UI.Text', '5f7201a12d95ffc409449d95f23cf332', 708705254],
  ['UnityEngine.UI.Toggle', '9085046f02f69544eb97fd06b6048fe2', 2109663825],
  ['UnityEngine.UI.ToggleGroup', '2fafe2cfe61f6974895a912c3755e8f1', -1184210157],
  ['UnityEngine.UI.VerticalLayoutGroup', '59f8146938fff824cb5fd77236b75775', 1297475563],
  ['UnityEngine.InputSystem.UI.InputSystemUIInputModule', '01614664b831546d2ae94a42149d80ac', 1101929608],
];

/** Full class names, by the GUID of their script. */
export const KNOWN_SCRIPTS: ReadonlyMap<string, string> = new Map(
  SCRIPTS.map(([type, guid]) => [guid, type]),
);

/** Full class names, by their fileID inside a DLL. */
export const KNOWN_DLL_SCRIPTS: ReadonlyMap<string, string> = new Map(
  SCRIPTS.map(([type, , fileId]) => [String(fileId), type]),
);
