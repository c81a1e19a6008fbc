#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/cli/main.js', import.meta.url);

// A package that came from git while install scripts were turned off holds only its sources.
if (!existsSync(main)) {
  console.error('Compiling puerstage, once...');
  const { compile } = await import('./compile.mjs');
  await compile();
}
await import(main);
