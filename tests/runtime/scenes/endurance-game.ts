// The game that endurance.test.ts runs inside QuickJS.
import {
  BaseMediator,
  BaseViewComponent,
  Context,
  defineGame,
  defineLayer,
  defineMessage,
  definePrefab,
  defineScene,
  screen,
} from 'puerstage';
import { MockUnity } from '../../../TsProject/mock/driver/unity';
import { probePrefab } from '../../support/probe-prefab';

const Home = defineScene('home');
const Shop = defineScene('shop');
const Bag = defineLayer('bag');
const Ping = defineMessage('Ping');
const prefab = definePrefab('probe', { button: { path: ['Button'], type: () => CS.UnityEngine.UI.Button } });

class View extends BaseViewComponent {
  prefab = prefab;
  init = () => this.onClick(this.ui.button, () => undefined);
}

class Mediator extends BaseMediator {
  didRegister = () => this.on(Ping, () => undefined);
}

let unity, scenes;

async function play(request) {
  await unity.settle();
  if ((await request) !== 'done') throw new Error(unity.takeErrors().join('\n'));
  return unity.counts;
}

export async function boot() {
  unity = new MockUnity({ prefabs: probePrefab, drainJobs });
  const screens = [Home, Shop, Bag].map((route) => screen(route, View, Mediator));
  ({ scenes } = await unity.boot(defineGame({ start: Home, screens })));
}

export async function roundTrips(count) {
  for (let trip = 0; trip < count; trip++) {
    await play(scenes.goTo(Shop));
    await play(scenes.goBack());
  }
  return unity.counts;
}

export async function openNestedLayers(count) {
  let tree = new Context(Bag);
  for (let depth = 1; depth < count; depth++) tree = new Context(Bag).addChild(tree);
  const counts = await play(scenes.load(new Context(Shop).addChild(tree)));
  return { ...counts, saved: scenes.snapshot().stack[1].length };
}

export const goHome = () => play(scenes.goBack(Home));

export const dispose = () => unity.dispose();
