import type { Source } from './sources';

/** Passes a source's bytes on, and shows how far it is: on one line in a terminal, and in tenths in a log. */
export async function* withProgress(name: string, { bytes, size }: Source): AsyncIterable<Uint8Array> {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 10;
  let read = 0;
  let shown = '';
  try {
    for await (const chunk of bytes) {
      read += chunk.length;
      const [amount, unit] = size > 0 ? [Math.min(100, (100 * read) / size), '%'] : [read / 2 ** 20, ' MB'];
      const line = `${name}  ${Math.floor(amount / step) * step}${unit}`;
      if (line !== shown) stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
      shown = line;
      yield chunk;
    }
  } finally {
    if (stderr.isTTY) stderr.write('\n');
  }
}
