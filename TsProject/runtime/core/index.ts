export type { Clock } from './clock';
export { Cancelled, type ErrorHandler } from './errors';
export type { Services, Token } from './kernel';
export { defineMessage, type Message, MessageRegistry } from './messages';
export { Scope } from './scope';
export { defineModule } from './modules';
