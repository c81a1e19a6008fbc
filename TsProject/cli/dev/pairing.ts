import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

const PRIVATE = { mode: 0o600 };

/** How Unity finds a running server. `Pairing.cs` reads it. */
export interface Whereabouts {
  readonly port: number;
  /** This machine's addresses on the network. Empty unless phones are served. */
  readonly lanAddresses: readonly string[];
  /** V8's debugger port, or 0 for none. */
  readonly debugPort: number;
}

/** Where `dev` keeps its files: outside Assets, so that no build picks them up, and hidden from git. */
export function devFolder(project: string): string {
  const folder = join(project, 'Library', 'PuerStage', 'dev');
  mkdirSync(folder, { recursive: true });
  writeFileAtomic.sync(join(folder, '.gitignore'), '*\n');
  return folder;
}

/** The project's token. It outlasts the server, so that a phone's build stays paired. */
export function pairingToken(project: string): string {
  const file = join(devFolder(project), 'token');
  const saved = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (/^[\da-f]{64}$/.test(saved)) return saved;
  const token = randomBytes(32).toString('hex');
  writeFileAtomic.sync(file, token, PRIVATE);
  return token;
}

/** Tells Unity of the server, until the result is called. */
export function announce(project: string, token: string, whereabouts: Whereabouts): () => void {
  const file = join(devFolder(project), 'pairing.json');
  const text = JSON.stringify({ version: 1, token, ...whereabouts });
  writeFileAtomic.sync(file, text, PRIVATE);
  return () => {
    // A second server may have taken its place.
    if (existsSync(file) && readFileSync(file, 'utf8') === text) rmSync(file);
  };
}

export function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
