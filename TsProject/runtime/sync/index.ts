export type { Socket, SocketListener, Transport } from '../core/transport';
export {
  type CollectionDefinition,
  defineCollection,
  defineRequest,
  defineValue,
  type ModelDefinition,
  type RequestDefinition,
  type ValueDefinition,
} from './definitions';
export { type Codec, codecsOf } from './protobuf/codec';
export { defineSync } from './define-sync';
export { OutcomeUnknown, RequestFailed, RequestNotSent } from './errors';
export type { Endpoint } from './link';
export { Network } from './network';
export type { Response } from './response';
export type { Sync, SyncOptions, SyncStatus } from './types';
