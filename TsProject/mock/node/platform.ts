import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import { WebSocket } from 'ws';
import { UnityProject } from '../../prefabs/project';
import type { Platform } from '../player';

const PICTURE = /\.(?:png|jpe?g|psd|tga|tiff?|gif|bmp|exr)$/i;
const TEXT = /\.(?:txt|json|csv|xml|yaml|md|html?|fnt)$/i;
const NOT_OTHER = /\.(?:meta|prefab)$/i;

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
  let pictures: Map<string, string> | undefined;
  let others: Map<string, string> | undefined;
  const resources = (key: string) => {
    const file = (others ??= findFiles(folder, (name) => !NOT_OTHER.test(name) && !PICTURE.test(name))).get(
      key.toLowerCase(),
    );
    return file === undefined ? undefined : { file, text: TEXT.test(file) ? project.read(file) : undefined };
  };
  return {
    resources,
    files: (guid) => project.fileOf(guid),
    prefabs: (key) => project.prefabAt(key),
    pictures: (key) => (pictures ??= findPictures(folder)).get(key.toLowerCase()),
    WebSocket,
    drainJobs: () => setImmediate(),
    evaluate: (code, filename) => void runInThisContext(code, { filename }),
    watchRejections,
  };
}

export function findPictures(folder: string): Map<string, string> {
  return findFiles(folder, (name) => PICTURE.test(name));
}

/** By Resources path, and by asset path, which is the address that Addressables gives at first. */
function findFiles(folder: string, isWanted: (name: string) => boolean): Map<string, string> {
  const files = new Map<string, string>();
  for (const entry of readdirSync(join(folder, 'Assets'), { recursive: true, encoding: 'utf8' })) {
    if (!isWanted(entry)) continue;
    const file = `Assets/${entry.replaceAll('\\', '/')}`;
    const resource = /^.*\/Resources\/(.+)\./.exec(file)?.[1];
    for (const key of [file, resource ?? file]) files.set(key.toLowerCase(), file);
  }
  return files;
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
