import assert from 'node:assert/strict';
import { openInQuickJs } from '../../support/quickjs';

describe('navigation on QuickJS', () => {
  let game;
  beforeEach(async () => {
    game = await openInQuickJs(`${__dirname}/endurance-game.ts`);
    game.call('boot');
  });
  afterEach(() => game.call('dispose'));

  it('runs with a stack of about 200 calls', () => {
    const depth = game.evaluate(
      '{ let n = 0; const dive = () => (n++, dive(), 0); try { dive(); } catch {} n }',
    );
    assert.ok(depth > 150 && depth < 240, `${depth}`);
  });

  it('ends 10,000 round trips with the objects, listeners and assets that it began with', () => {
    const before = [game.call('roundTrips', 10), game.countObjects()];
    assert.deepEqual([game.call('roundTrips', 10_000), game.countObjects()], before);
  }).timeout(300_000);

  it('loads and unloads a tree of 1,000 layers', () => {
    const before = game.call('roundTrips', 0);
    const open = game.call('openNestedLayers', 1000);
    assert.deepEqual([open.gameObjects, open.saved], [before.gameObjects + 3000, 1001]);
    assert.deepEqual(game.call('goHome'), before);
  });
});
