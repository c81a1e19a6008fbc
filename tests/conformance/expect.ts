// Assertions that need no host: QuickJS and PuerTS have no node:assert.

const show = (value) => JSON.stringify(value, (_, part) => (part === undefined ? '<undefined>' : part));

export function equal(actual, expected) {
  if (show(actual) !== show(expected))
    throw new Error(`Expected ${show(expected)}, but got ${show(actual)}.`);
}

export function matches(text, pattern) {
  if (!pattern.test(text)) throw new Error(`Expected ${pattern}, but got ${show(text)}.`);
}

export function throws(act, pattern = /./) {
  try {
    act();
  } catch (error) {
    return matches(error.message, pattern);
  }
  throw new Error(`Expected this to throw: ${act}`);
}
