import { asFields, asList, asText, type Fields } from '../../../prefabs/model';
import { CsList } from '../../interop/collections';
import { declareMembers } from '../../interop/compound';
import { CsObject } from '../../interop/strict';
import { clamp, instanceOf, Int, Str } from '../../interop/values';
import { defineEvents, type UnityEvent } from '../events';
import { Sprite } from '../pictures';
import { defineProperties, reference, saved } from '../properties';
import { Graphic, Image } from './graphics';
import { Label } from './label';
import { Selectable } from './selectable';

export class OptionData extends CsObject {
  readonly $given: Record<string, unknown> = {};

  declare text: string;
  declare image: Sprite | null;

  static {
    declareMembers(this, { text: [Str, ''], image: [reference(Sprite, '').kind, null] });
  }

  constructor(textOrImage: string | Sprite = '', image: Sprite | null = null) {
    super();
    [this.text, this.image] = textOrImage instanceof Sprite ? ['', textOrImage] : [textOrImage, image];
  }

  override $copy(): OptionData {
    return new OptionData(this.text, this.image);
  }
}

/** What the two kinds of dropdown share. The open list is not modelled. */
export abstract class Chooser extends Selectable {
  declare value: number;
  declare captionText: Label | null;
  declare captionImage: Image | null;
  declare itemText: Label | null;
  declare readonly onValueChanged: UnityEvent<[index: number]>;

  static {
    defineProperties(this, {
      value: saved(Int, 'm_Value', 0, (dropdown, index) => dropdown.$select(index, true)),
      captionText: reference(Label, 'm_CaptionText'),
      captionImage: reference(Image, 'm_CaptionImage'),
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

  AddOptions(options: CsList<OptionData | string | Sprite>): void {
    for (const option of instanceOf<typeof options>(CsList, options, 'Dropdown.AddOptions').$items.slice()) {
      this.options.Add(option instanceof OptionData ? option : new OptionData(option));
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
    const { captionText, captionImage } = this;
    const option = $items[Math.min(this.value, $items.length - 1)];
    if (captionText) captionText.text = option?.text ?? '';
    if (!captionImage) return;
    captionImage.sprite = option?.image ?? null;
    captionImage.enabled = captionImage.sprite !== null;
  }

  override $read(fields: Fields): void {
    super.$read(fields);
    for (const { m_Text, m_Image } of asList(asFields(fields.m_Options).m_Options).map(asFields)) {
      const image = m_Image && this.$values.resolve(m_Image, Sprite);
      this.options.Add(new OptionData(asText(m_Text), image as Sprite | null | undefined));
    }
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
