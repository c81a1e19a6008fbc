import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../support/bundle';
import { median } from '../measure';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

export const ENGINES = {
  'V8 with JIT': { host: 'v8', flags: ['--no-concurrent-recompilation'] },
  'V8 without JIT': { host: 'v8', flags: ['--jitless', '--no-expose-wasm'] },
  // Optimised from the start, or the interpreter itself would speed up between samples.
  QuickJS: { host: 'quickjs', flags: ['--no-liftoff', '--wasm-lazy-compilation'] },
};

const folder = mkdtempSync(join(tmpdir(), 'puerstage-bench-'));
const script = join(folder, 'subject.js');
process.on('exit', () => rmSync(folder, { recursive: true }));
writeFileSync(script, bundle(join(__dirname, 'subject.ts')));

/** Runs each `[case, contender, listeners]` in fresh processes, interleaved, and gives the median and the fastest of each. */
export function measure(engine, jobs) {
  const { host, flags } = ENGINES[engine];
  const command = [...flags, join(__dirname, 'engine-process.mjs'), script, host];
  const results = jobs.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    jobs.forEach((job, i) => {
      results[i].push(
        JSON.parse(execFileSync(process.execPath, [...command, ...job.map(String)], { encoding: 'utf8' })),
      );
    });
  }
  return results.map((runs) => ({
    nanoseconds: median(runs.map(({ nanoseconds }) => nanoseconds)),
    fastest: Math.min(...runs.map(({ nanoseconds }) => nanoseconds)),
    bytes: median(runs.map(({ bytes }) => bytes)),
  }));
}
