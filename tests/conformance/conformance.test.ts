import { setImmediate } from 'node:timers/promises';
import { openInQuickJs } from '../support/quickjs';
import { runCase } from './on-mock';
import { NAMES } from './suite';

function conform(host, open) {
  describe(`conformance on ${host}`, () => {
    let run;
    let passed = 0;
    before(async () => (run = await open()));
    after(() => console.log(`\nConformance on ${host}: ${passed} of ${NAMES.length} cases passed`));
    for (const name of NAMES) {
      it(name, async () => {
        await run(name);
        passed++;
      });
    }
  });
}

conform('the mock in Node', () => (name) => runCase(name, () => setImmediate()));

conform('the mock in QuickJS', async () => {
  const engine = await openInQuickJs('tests/conformance/on-mock.ts');
  return (name) => engine.call('runCase', name);
});
