export type { Clock, TimerOptions } from './clock';
export { Cancelled, type ErrorHandler } from './errors';
export { defineExternalMessage, type ExternalMessage } from './external-messages';
export {
  defineMessage,
  type ListenOptions,
  type Message,
  type MessageKey,
  MessageRegistry,
} from './messages';
export { defineModule, defineStore } from './modules';
export { Scope } from './scope';
export type { Services, Token } from './services';
export { derive, type Observable } from './store/derived';
export type { Immutable, Path, ValueAt, ValueFor } from './store/paths';
export { type ReadonlyStore, Store } from './store/store';
