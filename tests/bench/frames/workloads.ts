// What the sample does not do, for ScriptedGame.cs. Each export starts a workload in place of the last.
import {
  BaseMediator,
  BaseViewComponent,
  defineGame,
  defineScene,
  launch,
  placeOver,
  pop,
  screen,
  ScrollList,
  slide,
} from 'puerstage';
import { ItemCell } from '../../../TsProject/sample/equipment/item-cell';
import { EquipmentView } from '../../../TsProject/sample/equipment/view';
import { EquipmentPrefab } from '../../../TsProject/sample/generated/prefabs';
import { Texts } from '../../../TsProject/sample/generated/text';

const Home = defineScene('home');
const Away = defineScene('away');
const Bars = defineScene('bars');
const Rows = defineScene('rows');
const BAGS = { rebuilt: defineScene('rebuilt'), kept: defineScene('kept', { keepAlive: true }) };
/** Longer than ScriptedGame takes to measure it. */
const TRANSITION_SECONDS = 3;

let shown;
let count = 0;

const itemsUpTo = (length) =>
  Array.from({ length }, (_, id) => ({
    id,
    name: `Item ${id % 1000}`,
    price: id % 90,
    type: id % 2 ? 'weapon' : 'armour',
  }));

class HomeView extends BaseViewComponent {
  init() {
    this.gameObject.name = 'Home';
  }
}

class BarsView extends BaseViewComponent {
  init() {
    const { Monsters } = CS.PuerStage.Tests;
    const camera = Monsters.Camera;
    const bars = Array.from({ length: Monsters.Count }, (_, index) => {
      const node = CS.PuerStage.Bridge.Current.Ui.CreateNode('Bar', this.transform);
      const fill = node.gameObject.AddComponent(puer.$typeof(CS.UnityEngine.UI.Image));
      return { node, fill, monster: Monsters.At(index) };
    });
    this.clock.onFrame(this.scope, () => {
      const health = (this.clock.frame % 100) / 100;
      for (const { node, fill, monster } of bars) {
        placeOver(node, monster, camera, 2);
        fill.fillAmount = health;
      }
    });
  }
}

class RowsView extends BaseViewComponent {
  prefab = EquipmentPrefab;

  init() {
    const list = new ScrollList(this, {
      cell: ItemCell,
      template: this.ui.itemCell,
      scrollRect: this.ui.items,
      spacing: 24,
      key: ({ id }) => id,
      size: ({ id }) => 200 + (Math.floor(id / 3) % 7) * 40,
    });
    list.setItems(itemsUpTo(count * 3));
    shown = { view: this, list };
  }
}

const bag = itemsUpTo(120);

/** The sample's own needs its server. */
class BagMediator extends BaseMediator {
  didRegister() {
    this.view.showItems(bag, 'all');
  }
}

const game = launch(
  defineGame({
    start: Home,
    setup: (game) => game.get(Texts),
    screens: [
      screen(Home, HomeView),
      screen(Away, BaseViewComponent),
      screen(Bars, BarsView),
      screen(Rows, RowsView),
      ...Object.values(BAGS).map((route) => screen(route, EquipmentView, BagMediator)),
    ],
  }),
);
const { scenes, clock } = game;

export const bars = () => scenes.goTo(Bars);

export async function transition(name) {
  await scenes.goTo(Home);
  await scenes.goTo(Away, {}, { transition: { slide, pop }[name]({ seconds: TRANSITION_SECONDS }) });
}

export async function rows(rowCount) {
  count = rowCount;
  await scenes.goTo(Home);
  await scenes.goTo(Rows);
}

/** On every frame, to a far row. */
export function jump() {
  const { view, list } = shown;
  clock.onFrame(view.scope, () => void list.scrollTo((clock.frame * 7919 * 3) % (count * 3)));
}

export async function leave(name) {
  await scenes.goTo(Home);
  await scenes.goTo(BAGS[name]);
  // Or it would leave in the frame that it came in, and have its first layout on the way back.
  await clock.delay(0.1, game.scope);
  await scenes.goTo(Away);
}

export function back() {
  clock.after(0, game.scope, () => scenes.goBack());
}
