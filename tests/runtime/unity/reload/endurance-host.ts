// The host that endurance.test.ts runs inside QuickJS.
import { MockUnity } from '../../../../TsProject/mock/driver/unity';
import { probePrefab } from '../../../support/probe-prefab';

const log = [];
const live = {};
let unity, bundle;
let version = 0;

export async function boot(code) {
  bundle = code;
  unity = new MockUnity({ prefabs: probePrefab, drainJobs });
  await reload(1);
  void live.home.goTo(live.home.parts.Shop);
  await unity.settle();
  void live.shop.addSubLayers(live.shop.parts.Bag);
  await unity.settle();
}

export async function reload(times) {
  for (let each = 0; each < times; each++) {
    globalThis.edit = { version: ++version, log, live };
    await unity.run(bundle);
  }
  log.length = 0;
  return unity.counts;
}

export async function click() {
  await unity.click('bag/Button');
  return log.splice(0);
}

export const dispose = () => unity.dispose();
