import { CORE } from '../puerts/release';
import { unityPackages } from '../unity-packages';
import { STARTER_SCENE } from './unity-side';
import type { ProjectWriter } from './writer';

/** The name that each of the npm scripts was given. */
export type Scripts = Readonly<Record<'start' | 'test' | 'build', string>>;

/** The closing lines of `init`. */
export function nextSteps(writer: ProjectWriter, scripts: Scripts): string[] {
  const run = (script: string): string =>
    /^(?:start|test)$/.test(script) ? `npm ${script}` : `npm run ${script}`;
  const step = (command: string, purpose: string): string => `  ${command.padEnd(28)}${purpose}`;
  const hasPuerts = unityPackages(writer.project).has(CORE.name);
  return [
    'Next:',
    step('npm install', 'get the tools'),
    step(run(scripts.test), 'test the game in Node'),
    step(run(scripts.start), 'play it, reloading as you save'),
    '',
    'To play it in Unity:',
    ...(hasPuerts ? [] : [step('npx puerstage add-puerts', 'install PuerTS')]),
    step(run(scripts.build), 'bundle the game'),
    '  In your first scene, select an empty GameObject and choose Add Component > PuerStage > Stage Host.',
    ...(writer.has(STARTER_SCENE) ? [`  Or open ${STARTER_SCENE}, which has one.`] : []),
    '  Then press Play. If anything is amiss, run `npx puerstage doctor`.',
  ];
}
