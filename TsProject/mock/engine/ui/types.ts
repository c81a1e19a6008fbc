import { addMembers } from '../../interop/strict';
import type { TypeTable } from '../../interop/type-table';
import { EventSystem } from '../event-system';
import { UnityEvent } from '../events';
import { Canvas, CanvasGroup, CanvasScaler, GraphicRaycaster, RenderMode, SCALER_ENUMS } from './canvas';
import { ColorBlock } from './color-block';
import { Dropdown, TMP_Dropdown } from './dropdown';
import { CanvasRenderer, GraphicDrawing, Outline, Shadow } from './effects';
import { AspectMode, AspectRatioFitter, ContentSizeFitter, FitMode } from './fitters';
import { Graphic, Image, IMAGE_ENUMS, MaskableGraphic, RawImage } from './graphics';
import { InputField, TextInput } from './input-field';
import { TouchScreenKeyboardType } from './input-rules';
import { InputSelection, StringSelection } from './input-selection';
import { Font, Text } from './label';
import { LayoutElement, LayoutRebuilder, LayoutUtility } from './layout-element';
import * as groups from './layout-groups';
import { Mask, RectMask2D } from './masks';
import { RaycastResult } from './raycast-result';
import { CanvasRaycasts, SystemRaycasts } from './script-raycasts';
import { CanvasUpdate, MovementType, ScrollRect } from './scroll-rect';
import { ScrollbarVisibility } from './scroll-view';
import { Scrollbar } from './scrollbar';
import { Button, Navigation, Selectable, SpriteState } from './selectable';
import { Slider } from './slider';
import { directionEnum } from './sliding';
import { TEXT_ENUMS, TMP_ENUMS } from './text-enums';
import * as textInfo from './text-info';
import { TextDrawing } from './tmp-drawing';
import { TMP_InputField } from './tmp-input-field';
import * as tmpText from './tmp-text';
import { Toggle, ToggleGroup, ToggleTransition } from './toggle';

addMembers(EventSystem, SystemRaycasts);
addMembers(GraphicRaycaster, CanvasRaycasts);
addMembers(Graphic, GraphicDrawing);
addMembers(TextInput, InputSelection);
addMembers(TMP_InputField, StringSelection);
addMembers(tmpText.TMP_Text, TextDrawing);

const { GRID_ENUMS, RectOffset, ...layoutGroups } = groups;

/** By the class that each is nested in. */
const NESTED_ENUMS = {
  AspectRatioFitter: { AspectMode },
  CanvasScaler: SCALER_ENUMS,
  ContentSizeFitter: { FitMode },
  GridLayoutGroup: GRID_ENUMS,
  Image: IMAGE_ENUMS,
  ScrollRect: { MovementType, ScrollbarVisibility },
  Scrollbar: { Direction: directionEnum('Scrollbar') },
  Slider: { Direction: directionEnum('Slider') },
  Toggle: { ToggleTransition },
};

/** The classes of the controls' events, which add nothing to UnityEvent. */
const EVENTS = {
  'UnityEngine.UI': `Button.ButtonClickedEvent Toggle.ToggleEvent Slider.SliderEvent Scrollbar.ScrollEvent
    ScrollRect.ScrollRectEvent Dropdown.DropdownEvent InputField.OnChangeEvent InputField.SubmitEvent InputField.EndEditEvent`,
  'UnityEngine.EventSystems': 'EventTrigger.TriggerEvent',
  TMPro: 'TMP_Dropdown.DropdownEvent TMP_InputField.OnChangeEvent TMP_InputField.SubmitEvent',
};

/** Adds the canvas, uGUI and TextMeshPro. */
export function addUiTypes(table: TypeTable): void {
  table.addAll('UnityEngine', {
    Canvas,
    CanvasGroup,
    CanvasRenderer,
    Font,
    RectOffset,
    RenderMode,
    TouchScreenKeyboardType,
    ...TEXT_ENUMS,
  });
  table.addAll('UnityEngine.UI', {
    ...layoutGroups,
    ...{ CanvasUpdate, ColorBlock, Navigation, Outline, Shadow, SpriteState },
    ...{ AspectRatioFitter, ContentSizeFitter, LayoutElement, LayoutRebuilder, LayoutUtility },
    ...{ CanvasScaler, GraphicRaycaster, Mask, RectMask2D, Graphic, MaskableGraphic, Image, RawImage, Text },
    ...{ Selectable, Button, Dropdown, InputField, Scrollbar, ScrollRect, Slider, Toggle, ToggleGroup },
  });
  for (const [owner, enums] of Object.entries(NESTED_ENUMS)) table.addAll(`UnityEngine.UI.${owner}`, enums);
  table.add('UnityEngine.EventSystems.RaycastResult', RaycastResult);
  table.addAll('TMPro', { ...tmpText, ...textInfo, ...TMP_ENUMS, TMP_Dropdown, TMP_InputField });
  for (const [namespace, names] of Object.entries(EVENTS))
    for (const name of names.split(/\s+/)) table.add(`${namespace}.${name}`, class extends UnityEvent {});
}
