import { buildSync } from 'esbuild';

/** `file` and all that it imports as one ES2020 script, which puts the file's exports in the global `subject`. */
export function bundle(file) {
  return buildSync({
    entryPoints: [file],
    bundle: true,
    globalName: 'subject',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    format: 'iife',
    target: 'es2020',
    conditions: ['puerstage-source'],
    write: false,
    logLevel: 'error',
  }).outputFiles[0].text;
}
