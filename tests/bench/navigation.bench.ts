import { defineScene } from 'puerstage';
import { createRig } from '../support/rig';
import { compare, median, printRatio } from './measure';

const TRIPS = 200;
const Room = defineScene('room', { data: { depth: 0 } });

async function main() {
  const rig = await createRig([Room]).boot();
  const go = async (request) => {
    if ((await rig.play(request)) !== 'done') throw new Error(rig.errors.join('\n'));
    rig.log.length = 0;
  };
  const times = { 10: [], 1000: [] };
  for (let round = 0; round < 5; round++) {
    for (const depth of [10, 1000]) {
      await go(rig.scenes.goTo(Room, {}, { cleanStack: true }));
      while (rig.scenes.stack.length < depth) await go(rig.scenes.goTo(Room));
      const trips = async () => {
        for (let trip = 0; trip < TRIPS; trip++) {
          await go(rig.scenes.goTo(Room));
          await go(rig.scenes.goBack());
        }
      };
      times[depth].push((await compare({ trips }, { rounds: 1 })).trips);
    }
  }
  await rig.dispose();
  const [shallow, deep] = [median(times[10]), median(times[1000])];
  console.log(`One navigation on the mock, stack of 10: ${((shallow * 1000) / TRIPS / 2).toFixed(0)} µs`);
  printRatio('Time on a stack of 1,000, over time on a stack of 10', deep / shallow, { atMost: 1.5 });
}

void main();
