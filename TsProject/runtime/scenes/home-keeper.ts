import { type Backstage, shownRoots } from './backstage';

/** Seconds between tries. The pause doubles from the first to the longest. */
const FIRST_PAUSE = 1;
const LONGEST_PAUSE = 16;

/** Calls `goHome` again and again while the player has no scene and nothing else to act on. Returns a way to stop. */
export function retryUntilHome(backstage: Backstage, goHome: () => unknown): () => void {
  const { contexts, queue, registry, services } = backstage;
  const isOccupied = (): boolean =>
    queue.hasRequests ||
    contexts.current.children.length > 0 ||
    shownRoots(backstage).some(({ children }) => children.some((child) => registry.layerOf(child)?.modal));
  let pause = FIRST_PAUSE;
  let waited = 0;
  return services.clock.onFrame(services.scope, (_, realElapsed) => {
    if (isOccupied() || (waited += realElapsed) < pause) return;
    waited = 0;
    pause = Math.min(pause * 2, LONGEST_PAUSE);
    goHome();
  });
}
