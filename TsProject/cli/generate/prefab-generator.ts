import { dirname, extname, join, resolve } from 'node:path';
import { UnityProject } from '../../prefabs/project';
import { prefabSettingsOf } from '../../prefabs/settings';
import type { Config } from '../config';
import { declaredClasses } from './declared-classes';
import type { Generator } from './generator';
import { handlesModule } from './handles';

/** Keeps what it has read, so that after one prefab is saved only that and its users are read again. */
export function prefabGenerator(config: Config): Generator {
  const settings = prefabSettingsOf(config.settings);
  const project = new UnityProject(config.project, { settings });
  const path = handlesFile(config);
  let declared: ReadonlySet<string> | undefined;
  return (changed) => {
    project.refresh(changed.filter((file) => !/\.(?:ts|proto)$/.test(file)));
    if (changed.some((file) => file.endsWith('.d.ts') || extname(file) === '.json')) declared = undefined;
    declared ??= declaredClasses(config.entry);
    return [{ path, text: handlesModule(project, declared) }];
  };
}

export function handlesFile({ project, entry, settings }: Config): string {
  return resolve(
    project,
    prefabSettingsOf(settings).output ?? join(dirname(entry), 'generated', 'prefabs.ts'),
  );
}
