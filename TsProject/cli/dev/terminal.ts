import type { LogLevel } from './protocol';

export type Print = (level: LogLevel, text: string) => void;

/** Games and files supply the text, so nothing in it may steer the terminal. */
export const printToTerminal: Print = (level, text) => {
  const plain = text.replaceAll('\r\n', '\n').replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');
  if (level === 'info') console.log(plain);
  else console.error(plain);
};
