import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { type BackendType, subscribe } from '@parcel/watcher';
import type { Config } from '../config';

/** What Unity and other tools write all the time. */
const IGNORED = [
  'Library',
  'Temp',
  'Logs',
  'obj',
  'Obj',
  'Build',
  'Builds',
  'UserSettings',
  '.git',
  'node_modules',
];

const BACKENDS: Partial<Record<NodeJS.Platform, BackendType>> = {
  win32: 'windows',
  darwin: 'fs-events',
  linux: 'inotify',
};

/** Reports the files that change in the project, and beside the entry if that lies outside it. */
export async function watchProject(
  { project, entry }: Config,
  onChange: (paths: string[]) => void,
  onError: (error: Error) => void,
): Promise<() => Promise<unknown>> {
  const toEntry = relative(project, entry);
  const folders = toEntry.startsWith('..') || isAbsolute(toEntry) ? [project, dirname(entry)] : [project];
  const subscriptions = await Promise.all(
    folders.map((folder) => {
      // macOS reports real paths, whatever was asked for.
      const real = realpathSync.native(folder);
      return subscribe(
        real,
        (error, events) =>
          error ? onError(error) : onChange(events.map(({ path }) => join(folder, relative(real, path)))),
        // Left to choose, it first looks for Watchman through a shell.
        { ignore: IGNORED, backend: BACKENDS[process.platform] },
      );
    }),
  );
  return () => Promise.all(subscriptions.map((each) => each.unsubscribe()));
}
