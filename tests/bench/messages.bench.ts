import { ENGINES, measure } from './core/engines';
import { printRatio } from './measure';

const CONTENDERS = ['PuerStage', 'eventemitter3', 'bare loop', 'PureMVC', 'tseep', 'tseep, with eval'];
const CASES = {
  'send to 1': ['send', 1],
  'send to 10': ['send', 10],
  'send to 100': ['send', 100],
  'remove and add': ['churn', 1000],
};

for (const engine of Object.keys(ENGINES)) {
  const times = Object.fromEntries(CONTENDERS.map((contender) => [contender, {}]));
  const fastest = Object.fromEntries(CONTENDERS.map((contender) => [contender, {}]));
  let bytes;
  for (const [label, [name, listeners]] of Object.entries(CASES)) {
    const contenders = CONTENDERS.filter((contender) => name === 'send' || contender !== 'bare loop');
    const results = measure(
      engine,
      contenders.map((contender) => [name, contender, listeners]),
    );
    contenders.forEach((contender, i) => {
      times[contender][label] = Number(results[i].nanoseconds.toPrecision(3));
      fastest[contender][label] = results[i].fastest;
    });
    if (label === 'send to 10') bytes = results[0].bytes;
  }

  console.log(`\n${engine}, in ns`);
  console.table(times);
  // The target is judged on the medians. On a shared machine, the fastest rounds show how much of a gap is noise.
  const compare = (title, label, over, under, target) => {
    const ratioOf = (table) => table[over][label] / table[under][label];
    printRatio(`${title}, ${label}`, ratioOf(times), target);
    console.log(`  Between the fastest rounds: ${ratioOf(fastest).toPrecision(3)}`);
  };
  for (const [label, atLeast] of Object.entries({
    'send to 1': 1.2,
    'send to 10': 1.2,
    'send to 100': 1,
    'remove and add': 50,
  })) {
    compare("Speed over eventemitter3's", label, 'eventemitter3', 'PuerStage', { atLeast });
  }
  for (const label of ['send to 10', 'send to 100']) {
    compare("Time over a bare loop's", label, 'PuerStage', 'bare loop', { atMost: 1.5 });
  }
  if (bytes !== undefined) printRatio('Bytes allocated by a send', bytes, { atMost: 0 });
}
