import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { findTsconfig } from '../build/type-check';
import type { Config } from '../config';
import type { Print } from './terminal';

/** Runs `tsc --watch` on a thread of its own, so that no reload waits for it. The result stops it. */
export function watchTypes({ entry }: Config, print: Print): () => Promise<unknown> {
  const tsc = new Worker(createRequire(__filename).resolve('typescript/lib/tsc.js'), {
    argv: [
      '-p',
      dirname(findTsconfig(entry)),
      ...'--watch --noEmit --preserveWatchOutput --pretty false'.split(' '),
    ],
    execArgv: [],
    stdout: true,
  });
  tsc.on('error', ({ message }) => print('error', `[types] The checker stopped: ${message}`));

  let hadErrors = true;
  createInterface({ input: tsc.stdout }).on('line', (line) => {
    const count = / - Found (\d+) errors?\. Watching/.exec(line)?.[1];
    if (count === '0' && hadErrors) print('info', '[types] No errors.');
    if (count !== undefined) hadErrors = count !== '0';
    // The other lines of its own start with the time.
    else if (line !== '' && !/ - (?:Starting|File change)/.test(line)) print('error', `[types] ${line}`);
  });
  return () => tsc.terminate();
}
