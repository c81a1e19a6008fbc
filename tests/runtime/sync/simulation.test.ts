import assert from 'node:assert/strict';
import { simulate } from './simulation';

const REQUESTS_A_RUN = 500;
const runs = Math.ceil(Number(process.env.SYNC_REQUESTS ?? 2000) / REQUESTS_A_RUN);

describe('sync on a bad network', () => {
  it('applies each request at most once, and once if it resolved, and ends with all sides equal', async function () {
    this.timeout(runs * 20_000);
    const totals = {};
    for (let seed = 1; seed <= runs; seed++) {
      for (const [outcome, count] of Object.entries(await simulate(seed, REQUESTS_A_RUN)))
        totals[outcome] = (totals[outcome] ?? 0) + count;
    }
    if (process.env.SYNC_REQUESTS) console.log(totals);
    assert.ok(totals.ok > (runs * REQUESTS_A_RUN) / 2, `Too few got through: ${JSON.stringify(totals)}`);
    assert.ok(totals.refused > 0 && totals.failed > 0 && totals.cancelled > 0);
  });
});
