import game from './game';
import { createSampleUnity } from './testing';
import { TOUR } from './tour';

/** Plays the tour on the mock by clicking the real prefabs' buttons, and prints each screen. */
async function play(): Promise<void> {
  const unity = createSampleUnity();
  await unity.boot(game);
  console.log(`== Launch\n${unity.tree()}`);
  for (const { title, click, see } of TOUR) {
    await (click === undefined ? unity.pressBack() : unity.click(click));
    console.log(`\n== ${title}\n${unity.tree()}`);
    if (!unity.texts().includes(see)) throw new Error(`"${see}" is not showing.`);
  }
  await unity.dispose();
}

void play();
