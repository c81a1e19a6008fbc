import assert from 'node:assert/strict';

/** Collects a suite's reported errors, and fails a test that did not take them. */
export function useErrors() {
  const messages = [];
  afterEach(() => assert.deepEqual(messages.splice(0), []));
  return { onError: (error) => messages.push(error.message), take: () => messages.splice(0) };
}
