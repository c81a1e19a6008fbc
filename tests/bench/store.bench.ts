import { ENGINES, measure } from './core/engines';
import { printRatio } from './measure';

for (const engine of Object.keys(ENGINES)) {
  const [ours, theirs, crowded] = measure(engine, [
    ['write', 'PuerStage', 1000],
    ['write', 'alien-signals', 1000],
    ['write', 'PuerStage', 100_000],
  ]).map(({ nanoseconds }) => nanoseconds);
  console.log(
    `\n${engine}: a write and its notification take ${ours.toFixed(0)} ns; alien-signals, ${theirs.toFixed(0)} ns`,
  );
  printRatio("Speed over alien-signals'", theirs / ours, { atLeast: 1 });
  printRatio('Time with 100,000 other listeners, over time with 1,000', crowded / ours, { atMost: 1.5 });
}
