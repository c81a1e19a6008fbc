export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Milliseconds for each named job: the median, over interleaved rounds, of the best of a few samples. */
export async function compare(jobs, { rounds = 5, samples = 7 } = {}) {
  const bests = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      let best = Infinity;
      for (let sample = 0; sample < samples; sample++) {
        const start = performance.now();
        await job();
        best = Math.min(best, performance.now() - start);
      }
      bests[name].push(best);
    }
  }
  return Object.fromEntries(Object.entries(bests).map(([name, times]) => [name, median(times)]));
}

/** Prints a ratio beside its target, which is `{ atMost }` or `{ atLeast }`. */
export function printRatio(label, ratio, { atMost, atLeast }) {
  const target = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const isMet = atMost === undefined ? ratio >= atLeast : ratio <= atMost;
  console.log(`${label}: ${ratio.toPrecision(3)} (target ${target}: ${isMet ? 'met' : 'MISSED'})`);
}
