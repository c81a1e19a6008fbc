import assert from 'node:assert/strict';
import game from '../../TsProject/sample/game';
import { createSampleUnity } from '../../TsProject/sample/testing';
import { TOUR } from '../../TsProject/sample/tour';

describe('the sample', () => {
  it('plays the tour and leaks nothing', async () => {
    const unity = createSampleUnity();
    await unity.boot(game);
    for (const { title, click, see } of TOUR) {
      await (click ? unity.click(click) : unity.pressBack());
      assert.ok(unity.texts().includes(see), `${title}\n${unity.tree()}`);
    }
    await unity.dispose();
  });
});
