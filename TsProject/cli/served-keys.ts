import { parseDocuments } from '../prefabs/documents';
import { asFields, asList, asText } from '../prefabs/model';
import type { UnityProject } from '../prefabs/project';
import { scan } from '../prefabs/scan';
import { unityPackages } from './unity-packages';

export const UNSERVED = 'is neither in a Resources folder nor an Addressables address.';
export const HOW_TO_SERVE =
  'Make it one or the other. If your own loader serves it, set puerstage.prefabs.key in package.json.';

/** Tells whether Unity can load a key. Tests and the preview load any prefab, so they do not show this. */
export function servedKeys(project: UnityProject): (key: string) => boolean {
  // A project that sets its own keys may have its own loader, which cannot be seen from here.
  if (project.settings.key !== undefined) return () => true;
  const resources = new Set([...project.resources().keys()].map((key) => key.toLowerCase()));
  const addresses = unityPackages(project.folder).has('com.unity.addressables') ? addressesOf(project) : [];
  return (key) =>
    resources.has(key.toLowerCase()) ||
    addresses.some((address) => key === address || key.startsWith(`${address}/`));
}

function addressesOf(project: UnityProject): string[] {
  return scan(project.folder, ['Assets'])
    .filter((file) => /\/AssetGroups\/[^/]+\.asset$/.test(file))
    .flatMap((file) => [...parseDocuments(file, project.read(file)).values()])
    .flatMap(({ fields }) => asList(fields.m_SerializeEntries))
    .map((entry) => asText(asFields(entry).m_Address));
}
