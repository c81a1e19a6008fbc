import assert from 'node:assert/strict';
import { createUnity, fake } from 'puerstage/mock';
import definition from '../../TsProject/sample/game';
import { Account } from '../../TsProject/sample/model/account';

describe('the login screen', () => {
  let unity;
  beforeEach(() => (unity = createUnity({ project: '.' })));
  afterEach(() => unity.dispose());

  it('greets the player, and signs them in', async () => {
    const game = await unity.boot(definition);
    assert.deepEqual(unity.texts(), ['LANTERNFALL', 'Keep the last light burning', 'START']);
    await unity.click({ text: 'START' });
    assert.equal(game.get(Account).isSignedIn, true);
    assert.deepEqual(
      game.scenes.stack.map(({ name }) => name),
      ['main'],
    );
  });

  it('takes no second tap while it leaves', async () => {
    await unity.boot(definition);
    await unity.click('StartButton', { settle: false });
    await assert.rejects(unity.click('StartButton'), /loading or in transition/);
  });

  it('stays, and can be tried again, when the main screen does not load', async () => {
    await unity.boot(definition);
    const mend = unity.failLoads('UI/Main', 'The disk is full.');
    await unity.click('StartButton');
    assert.match(unity.takeErrors().join(), /'UI\/Main' could not be loaded\. The disk is full/);
    mend();
    await unity.click('StartButton');
    assert.ok(unity.isShowing('Main'));
  });

  it('keeps a link from a player who has not signed in', async () => {
    await unity.boot(definition, { link: 'lanternfall://stage/3' });
    assert.deepEqual([unity.isShowing('Login'), unity.isShowing('Stage')], [true, false]);
  });

  it('lets a link through for a player who has', async () => {
    const fakes = [fake(Account, () => ({ isSignedIn: true }))];
    await unity.boot(definition, { link: 'lanternfall://stage/3', fakes });
    assert.ok(unity.isShowing({ text: 'Stage 3' }));
  });
});
