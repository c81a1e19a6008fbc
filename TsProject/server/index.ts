export type { Authenticate } from './authenticate';
export { fileStorage } from './file-storage';
export { listen, type Listener, type ListenOptions } from './listen';
export { type Faults, MemoryTransport } from './memory-transport';
export type { CollectionModel, Player, ValueModel } from './models';
export { handle, type Handler, observe, type Observer, type Rules } from './rules';
export { type ServerOptions, SyncServer } from './server';
export { type EntryChanges, memoryStorage, type Storage } from './storage';
export { wsTransport } from './ws-transport';
