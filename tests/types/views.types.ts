import type { BaseViewComponent, Store } from 'puerstage';

declare const view: BaseViewComponent;
declare const store: Store<{ name: string; volume: number; mode: 'a' | 'b'; muted: Record<string, boolean> }>;
declare const toggle: CS.UnityEngine.UI.Toggle;
declare const slider: CS.UnityEngine.UI.Slider;
declare const field: CS.UnityEngine.UI.InputField;
declare const meshField: CS.TMPro.TMP_InputField;
declare const meshDropdown: CS.TMPro.TMP_Dropdown;
declare const meshLabel: CS.TMPro.TextMeshProUGUI;
declare const button: CS.UnityEngine.UI.Button;
declare const colorEvent: CS.UnityEngine.Events.UnityEvent$1<CS.UnityEngine.Color>;

view.onChange(toggle, (isOn) => isOn satisfies boolean);
view.onChange(meshDropdown, (index) => index satisfies number);
view.onEvent(field.onEndEdit, (text) => text satisfies string);
view.onEvent(toggle.onValueChanged, (isOn) => isOn satisfies boolean);
view.onEvent(button.onClick, () => undefined);
view.bindText(meshLabel, store.at('volume'));
view.bindValue(toggle, store.at('muted/music'));
view.bindTwoWay(toggle, store, 'muted/music');
view.bindTwoWay(slider, store, 'volume');
view.bindTwoWay(field, store, 'name');
view.bindTwoWay(meshField, store, 'name');

// @ts-expect-error A Button holds no value.
view.onChange(button, () => undefined);
// @ts-expect-error A Color does not cross as a plain value.
view.onEvent(colorEvent, () => undefined);
// @ts-expect-error A Slider holds a number.
view.setValue(slider, 'loud');
// @ts-expect-error A Toggle cannot show a number.
view.bindValue(toggle, store.at('volume'));
// @ts-expect-error The path holds a string.
view.bindTwoWay(slider, store, 'name');
// @ts-expect-error The player could type what the path does not allow.
view.bindTwoWay(field, store, 'mode');
// @ts-expect-error There is no such path.
view.bindTwoWay(slider, store, 'volumne');
// @ts-expect-error A record is no text.
view.bindText(meshLabel, store.at('muted'));
