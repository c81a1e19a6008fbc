// A game of one screen with every control, each of which writes to a store.
import {
  BaseMediator,
  BaseViewComponent,
  defineGame,
  defineLayer,
  defineMessage,
  definePrefab,
  defineScene,
  defineStore,
  defineViewEvent,
  screen,
} from 'puerstage';

const Home = defineScene('home');
const Note = defineLayer('note', { data: { page: 1 } });
const Did = defineViewEvent<[string, unknown]>('Did');
const Opened = defineViewEvent('Opened');
const Pinged = defineMessage<string>('Pinged');
const Played = defineStore('played', { last: {} });

const { Color, RectTransform, UI, Vector2 } = CS.UnityEngine;
const TYPES = {
  Open: UI.Button,
  Disabled: UI.Button,
  Faulty: UI.Button,
  Restyle: UI.Button,
  Toggle: UI.Toggle,
  Slider: UI.Slider,
  Field: UI.InputField,
  MeshField: CS.TMPro.TMP_InputField,
  Dropdown: UI.Dropdown,
  Scroll: UI.ScrollRect,
  Pad: RectTransform,
  Safe: RectTransform,
  Plain: UI.Text,
  Rich: CS.TMPro.TextMeshProUGUI,
};
const parts = Object.entries(TYPES).map(([name, type]) => [name, { path: [name], type: () => type }]);

class HomeView extends BaseViewComponent {
  override readonly prefab = definePrefab('Home', Object.fromEntries(parts));

  protected override init() {
    const { ui } = this;
    const report = (name, value) => this.emit(Did, [name, value]);
    this.fitSafeArea(ui.Safe);
    this.setText(ui.Plain, CS.Studio.Greeter.Greet('Ada'));
    this.onClick(ui.Open, () => this.emit(Opened));
    this.onClick(ui.Restyle, () => this.restyle());
    this.onClick(ui.Faulty, () => {
      throw new Error('Out of <b>oil</b>');
    });
    this.onClick(ui.Disabled, () => report('Disabled', true));
    for (const name of ['Toggle', 'Slider', 'Dropdown'])
      this.onChange(ui[name], (value) => report(name, value));
    this.onSubmit(ui.Field, () => {
      report('Field', ui.Field.text);
      this.setText(ui.Plain, ui.Field.text);
      this.setRichText(ui.Rich, ui.Field.text);
    });
    this.onSubmit(ui.MeshField, () => report('MeshField', ui.MeshField.text));
    this.onScroll(ui.Scroll, () => report('Scroll', ui.Scroll.verticalNormalizedPosition));
    this.onLongPress(ui.Pad, () => report('Pad', 'held'));
    ui.Rich.gameObject.AddComponent(puer.$typeof(CS.Studio.Slot));
    this.onDrag(ui.Safe.GetChild(0), { end: () => report('Knob', 'dragged') });
  }

  private restyle() {
    const { Open, Disabled, Faulty, Pad, Safe, Plain } = this.ui;
    const imageOn = (node) => node.GetComponent(puer.$typeof(UI.Image));
    Faulty.gameObject.SetActive(false);
    Open.colors = Object.assign(Open.colors, { normalColor: Color.red });
    Disabled.transition = UI.Selectable.Transition.None;
    imageOn(Pad).canvasRenderer.SetColor(Color.blue);
    imageOn(Safe.GetChild(0)).CrossFadeAlpha(0.25, 0.1, false);
    const shadow = Plain.gameObject.AddComponent(puer.$typeof(UI.Shadow));
    Object.assign(shadow, { effectColor: Color.green, effectDistance: new Vector2(3, -4) });
  }
}

class HomeMediator extends BaseMediator<typeof Home, HomeView> {
  protected override didRegister() {
    this.bind(Did, ([name, value]) => this.get(Played).set('last', { [name]: value }));
    this.bind(Opened, () => this.addSubLayers(Note, { page: 2 }));
  }
}

class NoteMediator extends BaseMediator<typeof Note> {
  protected override didRegister() {
    this.on(Pinged, () => undefined);
    this.get(Played).listen('last', this.scope, () => undefined);
    this.send(Pinged, 'hello');
  }
}

export default defineGame({
  start: Home,
  screens: [
    screen(Home, HomeView, HomeMediator),
    screen(Note, class extends BaseViewComponent {}, NoteMediator),
  ],
  onRootBack: () => CS.UnityEngine.Application.Quit(),
});
