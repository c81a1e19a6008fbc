export * from './core';
export * from './scenes';
export * from './unity';
