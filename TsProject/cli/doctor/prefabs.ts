import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocuments } from '../../prefabs/documents';
import { readBytes } from '../../prefabs/files';
import { asFields, asList, asText } from '../../prefabs/model';
import { UnityProject } from '../../prefabs/project';
import { scan } from '../../prefabs/scan';
import type { Config } from '../config';
import { unityPackages } from '../unity-packages';
import type { Finding } from './finding';
import { routeKeys } from './route-keys';

const EDITOR_SETTINGS = 'ProjectSettings/EditorSettings.asset';
const FORCE_TEXT = 'In Unity, set Project Settings > Editor > Asset Serialization to Force Text.';
const MOST_NAMED = 5;

export function checkSerialization(folder: string): Finding[] {
  const files = new UnityProject(folder).keys().map(([, file]) => file);
  const binary = files.filter((file) => readBytes(folder, file).includes(0));
  if (binary.length > 0) {
    const rest = binary.length > MOST_NAMED ? `, and ${binary.length - MOST_NAMED} more` : '';
    return [
      { problem: `Saved as binary: ${binary.slice(0, MOST_NAMED).join(', ')}${rest}.`, remedy: FORCE_TEXT },
    ];
  }
  if (!existsSync(join(folder, EDITOR_SETTINGS))) return [];
  const settings = readBytes(folder, EDITOR_SETTINGS);
  return settings.includes(0) || /m_SerializationMode: [01]/.test(settings.toString())
    ? [{ problem: 'Unity may save prefabs as binary, which only it can read.', remedy: FORCE_TEXT }]
    : [];
}

export function checkRoutes({ project: folder, entry }: Config): Finding[] {
  if (!existsSync(entry))
    return [
      {
        problem: `${entry} does not exist.`,
        remedy: 'Run `npx puerstage init`, or set "puerstage.entry" in package.json.',
      },
    ];
  const project = new UnityProject(folder);
  const resources = new Set([...project.resources().keys()].map((key) => key.toLowerCase()));
  const addresses = unityPackages(folder).has('com.unity.addressables') ? addressesOf(project) : undefined;
  // A project that sets its own keys may have its own loader, which cannot be seen from here.
  const isServed = (key: string): boolean =>
    resources.has(key.toLowerCase()) ||
    project.settings.key !== undefined ||
    (addresses ?? []).some((address) => key === address || key.startsWith(`${address}/`));

  return routeKeys(entry).flatMap(({ route, key }): Finding[] => {
    if (!project.prefabAt(key))
      return [
        {
          problem: `${route} loads '${key}', and no prefab has that key.`,
          remedy: 'If the prefab has moved, run `npx puerstage generate`.',
        },
      ];
    if (isServed(key)) return [];
    return [
      {
        problem: `${route} loads '${key}', which is neither in a Resources folder nor an Addressables address.`,
        remedy:
          'Make it one or the other. If your own loader serves it, set puerstage.prefabs.key in package.json.',
      },
    ];
  });
}

function addressesOf(project: UnityProject): string[] {
  return scan(project.folder, ['Assets'])
    .filter((file) => /\/AssetGroups\/[^/]+\.asset$/.test(file))
    .flatMap((file) => [...parseDocuments(file, project.read(file)).values()])
    .flatMap(({ fields }) => asList(fields.m_SerializeEntries))
    .map((entry) => asText(asFields(entry).m_Address));
}
