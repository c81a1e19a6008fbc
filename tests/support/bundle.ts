import { buildSync } from 'esbuild';
import { SCRIPT_SYNTAX } from '../../TsProject/cli/bundle';

/** `file` and all that it imports as one script, which puts the file's exports in the global `subject`. */
export function bundle(file, options = {}) {
  return buildSync({
    entryPoints: [file],
    bundle: true,
    globalName: 'subject',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    format: 'iife',
    ...SCRIPT_SYNTAX,
    conditions: ['puerstage-source'],
    write: false,
    logLevel: 'error',
    ...options,
  }).outputFiles[0].text;
}
