import { relative, resolve } from 'node:path';
import type ts from 'typescript';
import { UnityProject } from '../../prefabs/project';
import type { Config } from '../config';
import { UserError } from '../errors';
import { declaredClasses } from '../generate/declared-classes';
import { handlesModule, handleSources } from '../generate/handles';
import { handlesFile } from '../generate/prefab-generator';
import { holds } from '../text-files';

/**
 * Fails if the game imports handles that no longer match their prefabs, since it would compile and then miss an
 * object on a phone. Gives the prefabs that they were compared with.
 */
export function checkHandles(config: Config, program: ts.Program): string[] {
  const file = handlesFile(config);
  if (!program.getSourceFile(file)) return [];
  const project = new UnityProject(config.project);
  if (!holds(file, handlesModule(project, declaredClasses(config.entry))))
    throw new UserError(`${relative('.', file)} is stale. Run \`puerstage generate\`, and build again.`);
  return handleSources(project).map((source) => resolve(project.folder, source));
}
