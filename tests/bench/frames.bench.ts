// Whole frames on real PuerTS: this checkout, beside plain C# and beside release 0.1.0, all on this stand-in.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { listen, memoryStorage } from 'puerstage/server';
import { createSampleServer } from '../../TsProject/sample/server/server';
import { findPuerts, PUERTS_NEEDED } from '../csharp/find-puerts';
import { bundle } from '../support/bundle';
import { BASELINE, buildBaseline, buildPlayer, buildThisCheckout, OUTPUT } from './frames/players';
import { median, printRatio } from './measure';

/** `ROUNDS=1` gives a quick look. */
const ROUNDS = Number(process.env.ROUNDS ?? 11);
const FRAMES = {
  idle: 'Idle',
  nudge: 'The bag moves, with the same rows',
  scroll: 'The bag scrolls 40 units',
  bars: '50 health bars follow',
  slide: 'A slide',
  pop: 'A pop',
  wait: 'Before it is first opened (worst frame)',
  'open first': 'Opening the bag, first (worst frame)',
  'open again': 'Opening it again (worst frame)',
  'open again, whole': 'Opening it again (its 40 frames)',
  rebuilt: 'Back to a rebuilt bag (every frame of it)',
  kept: 'Back to a kept bag (every frame of it)',
  'scroll 1000': 'Scrolling, 1,000 rows',
  'scroll 100000': 'Scrolling, 100,000 rows',
  'scrollTo 1000': 'scrollTo, 1,000 rows',
  'scrollTo 100000': 'scrollTo, 100,000 rows',
  boot: 'Boot (every frame of it)',
};

/** One fresh process, with a device and a server of its own. */
async function play(puerts, player, job) {
  const listener = await listen(createSampleServer(memoryStorage()), { port: 0 });
  const data = mkdtempSync(join(tmpdir(), 'puerstage-frames-'));
  try {
    const whole = JSON.stringify({ ...job, data, port: new URL(listener.url).port });
    const { stdout, stderr } = await promisify(execFile)('dotnet', [player, whole], {
      env: { ...process.env, ...puerts.env },
    });
    // A screen that threw has not done the work that is being timed.
    if (stderr.trim()) throw new Error(stderr.slice(0, 2000));
    return JSON.parse(stdout.trim().split('\n').at(-1));
  } finally {
    await listener.close();
    rmSync(data, { recursive: true });
  }
}

/** By frame, the median of each figure over the runs. */
function mediansOf(runs) {
  const of = (frame, figure) => median(runs.map((run) => run[frame][figure]));
  return Object.fromEntries(
    Object.keys(runs[0]).map((frame) => [
      frame,
      { micros: of(frame, 'micros'), bytes: of(frame, 'bytes'), calls: of(frame, 'calls') },
    ]),
  );
}

/** `contenders` are interleaved, so that a busy machine slows them alike. */
async function race(contenders, rounds) {
  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const [name, run] of Object.entries(contenders)) runs[name].push(await run());
  return runs;
}

const timesOf = (runs, frame) => runs.map((run) => run[frame].micros);

/** The median of each round's own ratio, since the machine's speed may differ from one round to the next. */
function printPaired(label, times, others, atMost) {
  const ratios = times.map((time, round) => time / others[round]);
  printRatio(label, median(ratios), { atMost });
  console.log(`  Its rounds: ${Math.min(...ratios).toPrecision(2)} to ${Math.max(...ratios).toPrecision(2)}`);
}

function report(runs, counted) {
  const [now, baseline, floor] = [runs.now, runs.baseline, runs.floor].map(mediansOf);
  const round = (value) => (value === undefined ? '' : Number(value.toPrecision(3)));
  const row = (frame) => ({
    µs: round(now[frame].micros),
    'floor µs': round(floor[frame]?.micros),
    [`${BASELINE} µs`]: round(baseline[frame]?.micros),
    calls: round(counted?.now[0][frame].calls),
    [`${BASELINE} calls`]: round(counted?.baseline[0][frame]?.calls),
    bytes: round(now[frame].bytes),
    'floor bytes': round(floor[frame]?.bytes),
    [`${BASELINE} bytes`]: round(baseline[frame]?.bytes),
  });
  console.table(Object.fromEntries(Object.entries(FRAMES).map(([frame, label]) => [label, row(frame)])));
  const beyond = (frame, idle) => Math.max(0, Math.round(now[frame].bytes - now[idle].bytes));
  printRatio('Bytes beyond idle while the same rows move', beyond('nudge', 'idle'), { atMost: 0 });
  printRatio('Bytes a frame while the bag scrolls', now.scroll.bytes, { atMost: 400 });
  for (const frame of ['bars', 'slide', 'pop'])
    printRatio(`Bytes beyond idle: ${FRAMES[frame]}`, beyond(frame, 'workload idle'), { atMost: 0 });
  for (const frame of ['open first', 'open again'])
    printPaired(
      `${FRAMES[frame]}, to ${BASELINE}`,
      timesOf(runs.now, frame),
      timesOf(runs.baseline, frame),
      0.5,
    );
  printPaired(
    'Back to a kept bag, to rebuilding it',
    timesOf(runs.now, 'kept'),
    timesOf(runs.now, 'rebuilt'),
    0.2,
  );
  for (const frame of ['scroll', 'scrollTo'])
    printPaired(
      `${frame}, 100,000 rows to 1,000`,
      timesOf(runs.now, `${frame} 100000`),
      timesOf(runs.now, `${frame} 1000`),
      1.5,
    );
}

async function main() {
  const puerts = findPuerts();
  if (!puerts) return console.log(PUERTS_NEEDED);
  const [now, baseline] = [buildThisCheckout(), buildBaseline()];
  const workloads = join(OUTPUT, 'workloads.js');
  // As a player gets it, like the sample.
  writeFileSync(workloads, bundle('tests/bench/frames/workloads.ts', { dropLabels: ['DEV_ONLY'] }));
  let counted;
  for (const backend of puerts.backends) {
    const [player, oldPlayer] = [buildPlayer(now, backend), buildPlayer(baseline, backend)];
    const contenders = (countsCalls) => ({
      now: async () => ({
        ...(await play(puerts, player, { ...now, play: 'workloads', bundle: workloads, countsCalls })),
        ...(await play(puerts, player, { ...now, play: 'sample', countsCalls })),
      }),
      baseline: () => play(puerts, oldPlayer, { ...baseline, play: 'sample', countsCalls }),
    });
    // In runs of their own, since counting takes time. They are the same on V8, where they cannot be counted.
    if (backend === 'QuickJS') counted = await race(contenders(true), 1);
    const floor = () => play(puerts, player, { ...now, play: 'floor' });
    console.log(
      `\n${backend}: the median of ${ROUNDS} runs. Time is the main thread's own, calls are those into C#, and bytes are C#'s garbage.`,
    );
    report(await race({ ...contenders(false), floor }, ROUNDS), counted);
  }
}

void main();
