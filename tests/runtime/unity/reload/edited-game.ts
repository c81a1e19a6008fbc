// A game whose source is "edited" through a global. Each evaluation has its own copy of every class, as new code does.
import * as puerstage from 'puerstage';

const { BaseMediator, BaseViewComponent, defineLayer, defineScene } = puerstage;
const {
  version,
  log,
  live,
  hooks = {},
  without = [],
  shopData,
  wallet,
  prefabs = {},
  game,
} = globalThis.edit;

const routes = {
  Home: defineScene('home'),
  Shop: defineScene('shop', { data: shopData ?? { tab: 'all' } }),
  Bag: defineLayer('bag', { data: { page: 1 } }),
  Tip: defineLayer('tip'),
  Toast: defineLayer('toast', { group: 'toasts' }),
};
const counter = () => ({ count: 0, scratch: 0 });
const parts = {
  ...puerstage,
  ...routes,
  Wallet: puerstage.defineStore('wallet', wallet ?? { gold: 0 }),
  Kept: puerstage.defineModule('kept', { create: counter, keep: ['count'] }),
  Fresh: puerstage.defineModule('fresh', { create: counter }),
  Ping: puerstage.defineMessage('Ping'),
};

function screenOf(route) {
  const { name } = route;
  const run = (hook, self) => {
    log.push(`${name}.${hook} v${version}`);
    return hooks[`${name}.${hook}`]?.(self, parts);
  };
  class View extends BaseViewComponent {
    prefab = puerstage.definePrefab(prefabs[name] ?? name, {
      button: { path: ['Button'], type: () => CS.UnityEngine.UI.Button },
    });
    init = () => this.onClick(this.ui.button, () => run('click', this));
    playEnter = () => (run('playEnter', this), this.clock.delay(0.5, this.scope));
    playExit = () => (run('playExit', this), this.clock.delay(0.5, this.scope));
  }
  class Mediator extends BaseMediator {
    parts = parts;
    version = version;
    prepare = () => run('prepare', this);
    didRegister() {
      live[name] = this;
      this.scope.add(() => delete live[name]);
      this.on(parts.Ping, () => run('ping', this));
      run('didRegister', this);
    }
    willRemove = () => run('willRemove', this);
  }
  return puerstage.screen(route, View, Mediator);
}

hooks.evaluate?.();

export default puerstage.defineGame({
  start: routes.Home,
  groups: ['toasts'],
  screens: Object.values(routes)
    .filter(({ name }) => !without.includes(name))
    .map(screenOf),
  setup: (running) => hooks.setup?.(running, parts),
  ...game,
});
