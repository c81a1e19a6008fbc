import { existsSync, mkdirSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { readJsonObject } from '../../prefabs/files';
import { isFolder } from '../../prefabs/scan';
import { UserError } from '../errors';
import { Staging } from '../staging';
import { type UnityPackage, unityPackages } from '../unity-packages';
import { withProgress } from './progress';
import { BACKENDS, CORE, isSupported, type Part, PARTS, PUERTS_VERSION, RELEASE_URL } from './release';
import { archivesAt, open } from './sources';
import { unpack } from './unpack';

export interface InstallOptions {
  readonly project: string;
  readonly backend?: keyof typeof BACKENDS;
  readonly from?: readonly string[];
  readonly force?: boolean;
}

type Installed = ReadonlyMap<string, UnityPackage>;

/** Installs all of the packages or none, and gives the version of each by its name. */
export async function installPuerts(
  options: InstallOptions,
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const { from = [RELEASE_URL], force = false } = options;
  const project = resolve(options.project);
  if (!isFolder(join(project, 'Assets')))
    throw new UserError(
      `${project} is not a Unity project. Run this in one, or run \`puerstage init\` first.`,
    );
  const installed = unityPackages(project);
  const wanted = [CORE, ...backendsFor(options, installed)].filter(
    ({ name }) => force || !isSupported(installed.get(name)?.version ?? ''),
  );
  const archives = from.flatMap((place) => archivesAt(place, wanted));
  // Said before a download of hundreds of megabytes, where it is known what that will bring.
  if (!force && !options.from) refuseReplacing(wanted, installed);

  const staging = new Staging(project);
  try {
    const versions = new Map<string, string>();
    const folders = new Map<string, string>();
    for (const [place, archive] of archives.entries()) {
      const folder = join(staging.folder, String(place));
      const { name, version } = await unpackPart(archive, folder, signal);
      versions.set(name, version);
      folders.set(name, folder);
    }
    const parts = PARTS.filter(({ name }) => versions.has(name));
    if (!force) refuseReplacing(parts, installed);
    checkTogether((name) => versions.get(name) ?? installed.get(name)?.version, options);
    const replaced = parts.flatMap(({ name }) => embeddedFolder(installed.get(name)) ?? []);
    staging.commit(folders, replaced);
    return versions;
  } finally {
    staging.discard();
  }
}

/** The one that was asked for, and those that are there, since they must keep the version of the core. */
function backendsFor({ backend }: InstallOptions, installed: Installed): Part[] {
  const backends = Object.values(BACKENDS).filter(
    (part) => installed.has(part.name) || (backend && part === BACKENDS[backend]),
  );
  return backends.length > 0 ? backends : [BACKENDS.quickjs];
}

async function unpackPart(
  archive: string,
  folder: string,
  signal: AbortSignal,
): Promise<{ name: string; version: string }> {
  mkdirSync(folder);
  await unpack(archive, withProgress(basename(archive), await open(archive, signal)), folder);
  const { name, version } = existsSync(join(folder, 'package.json'))
    ? readJsonObject(folder, 'package.json')
    : {};
  const part = PARTS.find((each) => each.name === name);
  if (!part || typeof version !== 'string')
    throw new UserError(`${archive} is none of ${PARTS.map((each) => each.archive).join(', ')}.`);
  if (!isSupported(version))
    throw new UserError(`${archive} holds PuerTS ${version}, which is not supported. Use ${PUERTS_VERSION}.`);
  return { name: part.name, version };
}

/** Studios patch their copy of PuerTS. */
function refuseReplacing(parts: readonly Part[], installed: Installed): void {
  for (const { name } of parts) {
    const folder = embeddedFolder(installed.get(name));
    if (folder !== undefined)
      throw new UserError(
        `${relative('.', folder)} already holds ${name}. Add --force to replace it, and any changes made to it.`,
      );
  }
}

function checkTogether(versionOf: (name: string) => string | undefined, { backend }: InstallOptions): void {
  const core = versionOf(CORE.name);
  const backends = Object.values(BACKENDS).filter(({ name }) => versionOf(name) !== undefined);
  if (core === undefined || (backend ? !backends.includes(BACKENDS[backend]) : backends.length === 0)) {
    const { archive } = core === undefined ? CORE : BACKENDS[backend ?? 'quickjs'];
    throw new UserError(
      `PuerTS needs its core and ${backend ? `the ${backend}` : 'a'} backend. Pass ${archive} to --from as well.`,
    );
  }
  const odd = backends.find(({ name }) => versionOf(name) !== core);
  if (odd)
    throw new UserError(
      `${odd.name} would be ${versionOf(odd.name) ?? ''} and the core ${core}. Install both from one release, with --force.`,
    );
}

function embeddedFolder(unityPackage: UnityPackage | undefined): string | undefined {
  return unityPackage?.isEmbedded ? unityPackage.folder : undefined;
}
