// Varied enough that an engine cannot specialise on one message, handler or payload, as it could not in a game.
export const NAMES = Array.from({ length: 24 }, (_, i) => `message${i}`);
export const PAYLOADS = [{ a: 1 }, { b: 1, a: 1 }, { c: 'text', a: 1 }, { d: [], e: 0, a: 1 }];

export const tally = { calls: 0 };

// Sixteen separate bodies: closures of one body would be inlined as one.
// prettier-ignore
const MAKERS = [
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
  (t) => (p) => { if (p) t.calls++; }, (t) => (p) => { if (p) t.calls++; },
];

export const handlerFor = (index) => MAKERS[index % MAKERS.length](tally);

export function fail(error) {
  throw error;
}
