/** What the bundle of `puerstage dev` has that a release lacks. Games never import it. */
export { tracingConsole as console } from './console';
export { launchOrReload } from './reload';
