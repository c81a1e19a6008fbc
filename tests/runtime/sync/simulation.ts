// Two devices of one player make requests through every fault at once. The server's storage is the witness.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Cancelled } from 'puerstage';
import { handle, memoryStorage } from 'puerstage/server';
import {
  defineCollection,
  defineRequest,
  defineValue,
  OutcomeUnknown,
  RequestFailed,
  RequestNotSent,
} from 'puerstage/sync';
import * as proto from '../../../TsProject/sample/shared/generated/protocol';
import { createRig } from './rig';

const Total = defineValue('total', proto.Money);
/** How many times each request was applied. */
const Tally = defineCollection('tally', proto.Money);
/** Entries come and go here, so that deletes cross the network too. */
const Slots = defineCollection('slots', proto.Sale);
const Count = defineRequest('count', { body: proto.Sale, result: proto.Receipt, refusals: ['no'] });

function count(player, { itemId }) {
  const [total, tally, slots] = [Total, Tally, Slots].map((model) => player.model(model));
  total.set({ gold: total.get().gold + 1 });
  tally.set(itemId, { gold: (tally.get(itemId)?.gold ?? 0) + 1 });
  if (!slots.delete(itemId % 7)) slots.set(itemId % 7, { itemId });
  // By what has gone before, so that running a refused request again could apply it.
  if ((itemId + total.get().gold) % 13 === 0) return 'no';
  if ((itemId + total.get().gold) % 29 === 0) throw new Error('planned');
  return { earned: itemId };
}

export async function simulate(seed, requests) {
  let draws = [];
  let batch = 0;
  const random = () => {
    if (draws.length === 0)
      draws = fc.sample(fc.noBias(fc.nat(999_999)), { seed: seed * 10_007 + batch++, numRuns: 1000 });
    return draws.pop() / 1_000_000;
  };
  const disk = memoryStorage();
  let saveFailure = 0.005;
  const storage = {
    ...disk,
    async commit(saves) {
      if (random() < saveFailure) throw new Error('planned');
      const outcome = await disk.commit(saves);
      if (random() < saveFailure) throw new Error('planned');
      return outcome;
    },
  };
  const rig = createRig({
    rules: { models: [Total, Tally, Slots], handlers: [handle(Count, count)] },
    storage,
    faults: { seed, loss: 0.3, duplication: 0.1, disconnection: 0.005, maxDelay: 0.4 },
  });
  const everyClient = [];
  const boot = (saved) => {
    const client = rig.client({ saved });
    everyClient.push(client.errors);
    if (!saved) client.sync.connect(client.scope).catch((error) => assert.ok(error instanceof Cancelled));
    return { ...client, waiting: 0 };
  };
  const devices = [boot(), boot()];
  const outcomes = new Map();
  const ask = async (device, itemId) => {
    device.waiting++;
    try {
      const { code, result } = await device.request(Count, { itemId });
      const isShown = result?.earned === itemId && device.sync.model(Tally).get(`${itemId}/gold`) === 1;
      outcomes.set(itemId, code === 'no' ? 'refused' : isShown ? 'ok' : 'resolved before its changes');
    } catch (error) {
      const kinds = {
        unsent: RequestNotSent,
        unknown: OutcomeUnknown,
        failed: RequestFailed,
        cancelled: Cancelled,
      };
      outcomes.set(itemId, Object.keys(kinds).find((kind) => error instanceof kinds[kind]) ?? String(error));
    }
    device.waiting--;
  };

  for (let asked = 0; asked < requests;) {
    for (const [index, device] of devices.entries()) {
      if (asked < requests && device.waiting < 1 + (seed % 10) && random() < 0.5) void ask(device, ++asked);
      if (random() < 0.002) device.kernel.tick(0, 600);
      if (random() > 0.003) continue;
      const saved = random() < 0.5 ? device.kernel.saveState() : undefined;
      device.kernel.dispose();
      devices[index] = boot(saved);
    }
    if (random() < 0.003) await rig.restartServer();
    await rig.pass(0.25, 0.25);
  }
  await rig.pass(40, 0.25);
  rig.network.faults = {};
  saveFailure = 0;
  await rig.pass(120, 1);

  const truth = await rig.stateOf('ada');
  for (const device of devices) assert.deepEqual(device.state(), truth, `seed ${seed}`);
  assert.equal(outcomes.size, requests, `seed ${seed}: every call settles`);
  assert.equal(truth.total.gold, Object.keys(truth.tally).length, `seed ${seed}: none is applied twice`);
  const allowed = { ok: [1], refused: [0], failed: [0], unsent: [0], unknown: [0, 1], cancelled: [0, 1] };
  const totals = Object.fromEntries(Object.keys(allowed).map((outcome) => [outcome, 0]));
  for (const [itemId, outcome] of outcomes) {
    const times = truth.tally[itemId]?.gold ?? 0;
    assert.ok(
      allowed[outcome]?.includes(times),
      `seed ${seed}: ${itemId} was ${outcome}, applied ${times} times`,
    );
    totals[outcome]++;
  }
  assert.deepEqual(
    [...everyClient.flat(), ...rig.errors.filter(({ message }) => !message.endsWith('planned'))],
    [],
  );
  return totals;
}
