import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Config } from '../config';
import { holds } from '../text-files';
import { type DevOptions, startDevServer } from '.';
import { devFolder, removeOwn } from './pairing';
import { plain, type Print, printToTerminal } from './terminal';

const LEASE_CHECK_MS = 250;

export interface ServeOptions extends DevOptions {
  /**
   * The Unity editor's process id, a dash and a nonce. The server runs while that process lives and the lease file
   * holds this. A pipe would not do: the editor drops its pipes whenever it reloads its C#.
   */
  readonly lease?: string;
}

/** Runs the dev server until a signal comes, or the editor that started it lets go. */
export async function serveUntilStopped(config: Config, options: ServeOptions): Promise<void> {
  if (options.lease !== undefined) return serveEditor(config, options, options.lease);
  const server = await startDevServer(config, options);
  await signalled();
  await server.close();
}

async function serveEditor(config: Config, options: DevOptions, lease: string): Promise<void> {
  const folder = devFolder(config.project);
  const [leaseFile, logFile] = [join(folder, 'lease'), join(folder, 'log.txt')];
  writeFileSync(logFile, '');
  let isStarting = true;
  const print: Print = (level, text) => {
    appendFileSync(logFile, `${plain(text)}\n`);
    // Later nobody may be reading, and a full pipe would stall the server.
    if (isStarting) printToTerminal(level, text);
  };
  try {
    const server = await startDevServer(config, { ...options, print });
    isStarting = false;
    await Promise.race([signalled(), lapsed(leaseFile, lease)]);
    await server.close();
  } finally {
    removeOwn(leaseFile, lease);
  }
}

function signalled(): Promise<unknown> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop);
  });
}

async function lapsed(leaseFile: string, lease: string): Promise<void> {
  while (holds(leaseFile, lease) && isAlive(parseInt(lease)))
    await setTimeout(LEASE_CHECK_MS, undefined, { ref: false });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
