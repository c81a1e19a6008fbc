import { asFields, asList, asText, type Fields } from '../../../prefabs/model';
import { CsList } from '../../interop/collections';
import { CsObject } from '../../interop/strict';
import { clamp, instanceOf, Int, Str } from '../../interop/values';
import { defineEvents, type UnityEvent } from '../events';
import { defineProperties, reference, saved } from '../properties';
import { Graphic } from './graphics';
import { Label } from './label';
import { Selectable } from './selectable';

export class OptionData extends CsObject {
  constructor(private $text = '') {
    super();
  }

  get text(): string {
    return this.$text;
  }

  set text(text: string) {
    this.$text = Str.take(text, 'OptionData.text');
  }

  override $copy(): OptionData {
    return new OptionData(this.$text);
  }
}

/** What the two kinds of dropdown share. The open list is not modelled. */
export abstract class Chooser extends Selectable {
  declare value: number;
  declare captionText: Label | null;
  declare itemText: Label | null;
  declare readonly onValueChanged: UnityEvent<[index: number]>;

  static {
    defineProperties(this, {
      value: saved(Int, 'm_Value', 0, (dropdown, index) => dropdown.$select(index, true)),
      captionText: reference(Label, 'm_CaptionText'),
      itemText: reference(Label, 'm_ItemText'),
    });
    defineEvents(this, 'onValueChanged');
  }

  static get OptionData(): typeof OptionData {
    return OptionData;
  }

  get options(): CsList<OptionData> {
    return (this.$state.options ??= new CsList(OptionData, [])) as CsList<OptionData>;
  }

  set options(options: CsList<OptionData>) {
    this.$state.options = instanceOf<CsList<OptionData>>(CsList, options, 'Dropdown.options');
    this.RefreshShownValue();
  }

  /** The least `value`. */
  protected get $least(): number {
    return 0;
  }

  SetValueWithoutNotify(input: number): void {
    this.$select(Int.take(input, 'Dropdown.SetValueWithoutNotify'), false);
  }

  AddOptions(options: CsList<OptionData | string>): void {
    for (const option of instanceOf<typeof options>(CsList, options, 'Dropdown.AddOptions').$items.slice()) {
      this.options.Add(typeof option === 'string' ? new OptionData(option) : option);
    }
    this.RefreshShownValue();
  }

  ClearOptions(): void {
    this.options.Clear();
    this.$state.value = this.$least;
    this.RefreshShownValue();
  }

  RefreshShownValue(): void {
    const { $items } = this.options;
    if (this.captionText) this.captionText.text = $items[Math.min(this.value, $items.length - 1)]?.text ?? '';
  }

  override $read(fields: Fields): void {
    super.$read(fields);
    for (const option of asList(asFields(fields.m_Options).m_Options))
      this.options.Add(new OptionData(asText(asFields(option).m_Text)));
  }

  override $onPointerClick(): void {
    // It takes the click from what is around it. The driver, or the preview, stands in for the list that would open.
  }

  override $onEnable(): void {
    this.RefreshShownValue();
  }

  private $select(index: number, notify: boolean): void {
    if (index === this.value || this.options.Count === 0) return;
    this.$state.value = clamp(index, this.$least, this.options.Count - 1);
    this.RefreshShownValue();
    if (notify) this.onValueChanged.Invoke(this.value);
  }
}

export class Dropdown extends Chooser {}

export class TMP_Dropdown extends Chooser {
  declare placeholder: Graphic | null;

  static {
    defineProperties(this, {
      placeholder: reference(Graphic, 'm_Placeholder'),
    });
  }

  protected override get $least(): number {
    return this.placeholder ? -1 : 0;
  }

  override RefreshShownValue(): void {
    super.RefreshShownValue();
    if (this.placeholder) this.placeholder.enabled = this.options.Count === 0 || this.value === -1;
  }
}
