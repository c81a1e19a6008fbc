import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import { WebSocket } from 'ws';
import { UnityProject } from '../../prefabs/project';
import type { Platform } from '../player';
import { shapesOf } from './shapes';

/** A project is read once for each process, not once for each test. */
const platforms = new Map<string, Platform>();

export function nodePlatform(projectFolder: string): Platform {
  const folder = resolve(projectFolder);
  const platform = platforms.get(folder) ?? createPlatform(folder);
  platforms.set(folder, platform);
  return platform;
}

function createPlatform(folder: string): Platform {
  if (!existsSync(join(folder, 'Assets'))) {
    throw new Error(`${folder} has no Assets folder. Give createUnity the folder of the Unity project.`);
  }
  const project = new UnityProject(folder);
  const withText = remembering((key) => project.othersAt(key, true));
  const withoutText = remembering((key) => project.othersAt(key, false));
  return {
    others: (key, wantsText) => (wantsText ? withText : withoutText)(key),
    resources: (path) => project.resourcesAt(path),
    referred: (guid) => project.assetWith(guid),
    prefabs: remembering((key) => project.prefabAt(key)),
    pictures: remembering((key) => project.pictureAt(key)),
    shapes: shapesOf(project),
    WebSocket,
    drainJobs: () => setImmediate(),
    evaluate: (code, filename) => void runInThisContext(code, { filename }),
    watchRejections,
  };
}

/** Every test asks for the same keys. */
function remembering<T>(find: (key: string) => T): (key: string) => T {
  const found = new Map<string, T>();
  return (key) => {
    if (!found.has(key)) found.set(key, find(key));
    return found.get(key) as T;
  };
}

/** A runner's own listeners stand aside meanwhile, or it would end a test that expects the error. */
function watchRejections(report: NodeJS.UnhandledRejectionListener): () => void {
  const others = process.rawListeners('unhandledRejection') as NodeJS.UnhandledRejectionListener[];
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', report);
  return () => {
    process.off('unhandledRejection', report);
    for (const listener of others) process.on('unhandledRejection', listener);
  };
}
