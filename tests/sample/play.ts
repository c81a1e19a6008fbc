import { memoryStorage, MemoryTransport } from 'puerstage/server';
import definition from '../../TsProject/sample/game';
import { createSampleServer } from '../../TsProject/sample/server/server';
import { createSampleUnity } from '../../TsProject/sample/testing';

/** Gives each test of a suite a device and a server of its own, and checks the game for leaks. */
export function useDevice() {
  const session = { unity: undefined, game: undefined, server: undefined, network: undefined };
  beforeEach(() => {
    session.server = createSampleServer(memoryStorage());
    session.network = new MemoryTransport(session.server);
    session.unity = createSampleUnity(session.network);
  });
  afterEach(() => session.unity.dispose());
  return session;
}

/** The same, with the sample signed in and then `clicks` further on. */
export function playFromMain(...clicks) {
  const session = useDevice();
  beforeEach(async () => {
    session.game = await session.unity.boot(definition);
    for (const target of ['Login/StartButton', ...clicks]) await session.unity.click(target);
  });
  return session;
}
