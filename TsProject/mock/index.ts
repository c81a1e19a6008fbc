import { setImmediate } from 'node:timers/promises';
import type { PrefabNode } from '../prefabs/model';
import { UnityProject } from '../prefabs/project';
import { MockUnity } from './driver/unity';

export type { MockUnity };

export interface UnityOptions {
  /** The folder of the Unity project whose prefabs are loaded. */
  readonly project: string;
}

/** Prefabs are read once for each process, not once for each test. */
const projects = new Map<string, UnityProject>();

/** Installs a mocked `CS`, in place of any earlier one. */
export function createUnity(options: UnityOptions): MockUnity {
  const project = projects.get(options.project) ?? new UnityProject(options.project);
  projects.set(options.project, project);
  const files = new Map([...project.resources()].map(([key, file]) => [key.toLowerCase(), file]));
  const prefabs = (key: string): PrefabNode | undefined => {
    const file = files.get(key.toLowerCase());
    return file === undefined ? undefined : project.prefab(file);
  };
  return new MockUnity({ prefabs, drainJobs: () => setImmediate() });
}
