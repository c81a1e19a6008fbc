import { CORE } from '../puerts/release';
import { unityPackages } from '../unity-packages';
import type { NpmManifest } from './npm-manifest';
import type { Scripts } from './npm-side';
import { STARTER_SCENE } from './unity-side';
import type { ProjectWriter } from './writer';

/** The closing lines of `init`. */
export function nextSteps(writer: ProjectWriter, manifest: NpmManifest, scripts: Scripts): string[] {
  const run = (script: string): string =>
    /^(?:start|test)$/.test(script) ? `npm ${script}` : `npm run ${script}`;
  const step = (command: string, purpose: string): string => `  ${command.padEnd(28)}${purpose}`;
  const hasPuerts = unityPackages(writer.project).has(CORE.name);
  return [
    'Next:',
    // Only the user knows where this package came from. By its bare name, npm would fetch whatever has that name.
    manifest.versionOf('puerstage') === undefined
      ? step('npm install -D <puerstage>', 'get the tools, and this package by its git URL or its tarball')
      : step('npm install', 'get the tools'),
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
