import { world } from '../world';
import { Component, type GameObject } from './objects';
import { RectTransform } from './rect-transform';
import type { Serialized } from './serialized';
import { Color, copyOf } from './structs';

export class UnityEvent {
  readonly $listeners = new Set<() => void>();

  Invoke(): void {
    for (const listener of [...this.$listeners]) listener();
  }
}

export class CanvasGroup extends Component {
  override readonly $state = { alpha: 1 };

  get alpha(): number {
    return this.native(this.$state).alpha;
  }

  set alpha(alpha: number) {
    this.native(this.$state).alpha = alpha;
  }

  override $read(fields: Serialized): void {
    this.alpha = fields.number('m_Alpha', 1);
  }
}

export class Graphic extends Component {
  override readonly $state = { color: new Color(1, 1, 1, 1), fillAmount: 1, text: '', richText: true };

  get color(): Color {
    return copyOf(this.$state.color);
  }

  set color(color: Color) {
    this.$state.color = copyOf(color);
  }

  override $read(fields: Serialized): void {
    this.color = fields.color('m_Color');
  }
}

export class Image extends Graphic {
  get fillAmount(): number {
    return this.$state.fillAmount;
  }

  set fillAmount(amount: number) {
    this.$state.fillAmount = Math.max(0, Math.min(amount, 1));
  }

  override $read(fields: Serialized): void {
    super.$read(fields);
    this.fillAmount = fields.number('m_FillAmount', 1);
  }
}

export class Text extends Graphic {
  get text(): string {
    return this.$state.text;
  }

  set text(text: string | null) {
    this.$state.text = text ?? '';
  }

  get supportRichText(): boolean {
    return this.$state.richText;
  }

  set supportRichText(isOn: boolean) {
    this.$state.richText = isOn;
  }

  override $read(fields: Serialized): void {
    super.$read(fields);
    this.text = fields.text('m_Text');
    this.supportRichText = fields.within('m_FontData').flag('m_RichText', true);
  }
}

export class Button extends Component {
  override readonly $state = { interactable: true, targetGraphic: null as Graphic | null };
  readonly onClick = new UnityEvent();

  get interactable(): boolean {
    return this.$state.interactable;
  }

  set interactable(isOn: boolean) {
    this.$state.interactable = isOn;
  }

  get targetGraphic(): Graphic | null {
    return this.$state.targetGraphic;
  }

  override $read(fields: Serialized): void {
    this.interactable = fields.flag('m_Interactable', true);
    this.$state.targetGraphic = fields.reference('m_TargetGraphic', Graphic);
  }
}

export class ScrollRect extends Component {
  override readonly $state = { content: null as RectTransform | null, vertical: true };
  readonly onValueChanged = new UnityEvent();
  private $lastPosition = '0,0';

  constructor(gameObject: GameObject) {
    super(gameObject);
    if (!gameObject.$isAsset) world().lateUpdates.add(this.$lateUpdate);
  }

  get content(): RectTransform | null {
    return this.$state.content;
  }

  get vertical(): boolean {
    return this.$state.vertical;
  }

  override $read(fields: Serialized): void {
    this.$state.content = fields.reference('m_Content', RectTransform);
    this.$state.vertical = fields.flag('m_Vertical', true);
  }

  override removeNow(): void {
    world().lateUpdates.delete(this.$lateUpdate);
    super.removeNow();
  }

  private readonly $lateUpdate = (): void => {
    if (!this.content || !this.gameObject.activeInHierarchy) return;
    const { x, y } = this.content.anchoredPosition;
    if (`${x},${y}` === this.$lastPosition) return;
    this.$lastPosition = `${x},${y}`;
    this.onValueChanged.Invoke();
  };
}
