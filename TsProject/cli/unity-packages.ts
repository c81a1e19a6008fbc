import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { manifestDependencies, readJsonObject } from '../prefabs/files';

export const STAGE_PACKAGE = 'com.puerstage.unity';

export interface UnityPackage {
  /** Absent if only the manifest names the package, and Unity has yet to fetch it. */
  readonly folder?: string;
  readonly version?: string;
  /** It lies in the Packages folder, where it wins over the manifest. */
  readonly isEmbedded: boolean;
}

/** The packages that Unity would load, by name. */
export function unityPackages(project: string): Map<string, UnityPackage> {
  const packages = new Map<string, UnityPackage>();
  const add = (folder: string, isEmbedded: boolean): void => {
    if (!existsSync(join(folder, 'package.json'))) return;
    const { name, version } = readJsonObject(project, join(folder, 'package.json'));
    if (typeof name === 'string' && (isEmbedded || packages.has(name)))
      packages.set(name, { folder, version: String(version), isEmbedded });
  };
  const listed = Object.entries(manifestDependencies(project));
  for (const [name] of listed) packages.set(name, { isEmbedded: false });
  for (const folder of foldersIn(join(project, 'Library/PackageCache'))) add(folder, false);
  for (const [, source] of listed)
    if (typeof source === 'string' && source.startsWith('file:'))
      add(resolve(project, 'Packages', source.slice('file:'.length)), false);
  for (const folder of foldersIn(join(project, 'Packages'))) add(folder, true);
  return packages;
}

function foldersIn(parent: string): string[] {
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
}
