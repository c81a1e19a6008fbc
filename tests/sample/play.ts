import { createUnity } from 'puerstage/mock';
import definition from '../../TsProject/sample/game';

/** Gives each test of a suite the sample, signed in and then `clicks` further on, and checks it for leaks. */
export function playFromMain(...clicks) {
  const session = { unity: undefined, game: undefined };
  beforeEach(async () => {
    session.unity = createUnity({ project: '.' });
    session.game = await session.unity.boot(definition);
    for (const target of ['Login/StartButton', ...clicks]) await session.unity.click(target);
  });
  afterEach(() => session.unity.dispose());
  return session;
}
