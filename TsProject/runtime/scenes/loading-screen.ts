import type { Scope } from '../core/scope';
import { type Backstage, queueOf } from './backstage';
import { LoadLayersCommand } from './commands/load-layers';
import { RemoveLayersCommand } from './commands/remove-layers';
import type { Layer } from './routes';
import type { Progress } from './view';

/** A load that is over sooner than this many seconds would only make the screen flash. */
const GRACE = 0.2;

/** Shows `layer` while a slow scene loads, with the load's progress in its data. */
export function showWhileLoading(backstage: Backstage, layer: Layer, loading: Scope): Progress {
  const { registry, screens, services } = backstage;
  const context = registry.createContext(layer, {});
  backstage.awaited.set(context, undefined);
  let waited = 0;
  const stopWaiting = services.clock.onFrame(loading, (_, realElapsed) => {
    waited += realElapsed;
    if (waited < GRACE) return;
    stopWaiting();
    const queue = queueOf(backstage, layer.group);
    const open = new LoadLayersCommand(backstage, layer, context);
    void queue.run(open);
    loading.add(() => {
      if (!open.cancelLoad()) void queue.run(new RemoveLayersCommand(backstage, context));
    });
  });
  return (progress) => {
    context.extendData({ progress });
    const screen = screens.find(context);
    if (screen && screen.phase !== 'loading') screen.presenter.notifyOfData();
  };
}
