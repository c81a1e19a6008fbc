export { Canvas, CanvasGroup, GraphicRaycaster } from './canvas';
export { Chooser, Dropdown, OptionData, TMP_Dropdown } from './dropdown';
export { Graphic, Image, Label, RawImage, Text, TextMeshPro, TextMeshProUGUI, TMP_Text } from './graphics';
export { InputField, TextInput, TMP_InputField } from './input-field';
export { ScrollRect } from './scroll-rect';
export { Button, Selectable } from './selectable';
export { Slider } from './slider';
export { Toggle, ToggleGroup } from './toggle';
