// Times one case of one contender: `node engine-process.mjs <bundle> <host> <case> <contender> <listeners>`.
import { readFileSync } from 'node:fs';
import { getHeapSpaceStatistics } from 'node:v8';
import { runInThisContext } from 'node:vm';

const SAMPLES = 25;
/** Short, so that some samples escape whatever else the machine is doing. */
const SAMPLE_MS = 1;
const WARM_UP_MS = 60;

const [bundle, host, name, contender, listeners] = process.argv.slice(2);
const source = `${readFileSync(bundle, 'utf8')};subject.prepare(...${JSON.stringify([name, contender, Number(listeners)])})`;

async function openQuickJs() {
  const { getQuickJS } = await import('quickjs-emscripten');
  const vm = (await getQuickJS()).newContext();
  const subject = vm.unwrapResult(vm.evalCode(source));
  const [run, audit] = ['run', 'audit'].map((key) => vm.getProp(subject, key));
  return {
    run: (times) => vm.unwrapResult(vm.callFunction(run, vm.undefined, vm.newNumber(times))),
    audit: () => vm.unwrapResult(vm.callFunction(audit, vm.undefined)),
  };
}

const { run, audit } = host === 'quickjs' ? await openQuickJs() : runInThisContext(source);

function millisecondsFor(times) {
  const start = performance.now();
  run(times);
  return performance.now() - start;
}

/** The least of several runs, leaving out any that a collection interrupted. */
function bytesEach(times) {
  const used = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
  const growth = (count) => {
    const before = used();
    run(count);
    return used() - before;
  };
  const least = (count) =>
    Math.min(...Array.from({ length: 5 }, () => growth(count)).filter((bytes) => bytes >= 0));
  return Math.abs(Math.round((least(times) - least(0)) / times));
}

let times = 24;
const usedBefore = process.cpuUsage();
while (process.cpuUsage(usedBefore).user < WARM_UP_MS * 1000) {
  if (millisecondsFor(times) < SAMPLE_MS) times *= 2;
}
const best = Math.min(...Array.from({ length: SAMPLES }, () => millisecondsFor(times)));
audit();
console.log(
  JSON.stringify({ nanoseconds: (best * 1e6) / times, bytes: host === 'v8' ? bytesEach(2400) : undefined }),
);
