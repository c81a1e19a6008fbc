export type { Clock } from './clock';
export { Cancelled, type ErrorHandler } from './errors';
export type { Services, Token } from './kernel';
export { defineMessage, type Message, MessageRegistry } from './messages';
export { Scope } from './scope';
export { defineModule, defineStore } from './modules';
export { derive, type Observable } from './store/derived';
export type { Immutable, Path, ValueAt, ValueFor } from './store/paths';
export { type ReadonlyStore, Store } from './store/store';
