// `npm run test:puerts [-- <dotnet test options>]`: the package and the sample's production bundle on real PuerTS.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { UnityProject } from '../../TsProject/prefabs/project';
import { TOUR } from '../../TsProject/sample/tour';
import { NAMES } from '../conformance/suite';
import { bundle } from '../support/bundle';
import { dotnetTest, run } from '../support/processes';

const NEEDS = `Nothing ran. PUERTS_HOME must name a folder that holds, at any depth, PuerTS 3.0.2 built for this machine:
  - its C# assemblies, compiled against tests/csharp/UnityEngine
  - its scripts, in a folder called puerts
  - the native libraries PuertsCore, and PapiQuickjs or PapiV8`;

/** What the C# tests need from Node: the prefabs as the reader gives them, the tour, the server and the tests' scripts. */
function writeFixtures(folder) {
  const project = new UnityProject('.');
  const prefabs = Object.fromEntries(
    [...project.resources()].map(([key, file]) => [key, project.prefab(file)]),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'prefabs.json'), JSON.stringify(prefabs));
  writeFileSync(join(folder, 'tour.json'), JSON.stringify(TOUR));
  writeFileSync(join(folder, 'conformance.json'), JSON.stringify(NAMES));
  writeFileSync(join(folder, 'conformance.js'), bundle('tests/conformance/on-puerts.ts'));
  writeFileSync(join(folder, 'guest-game.js'), bundle('tests/support/guest-game.ts'));
  writeFileSync(join(folder, 'traffic-game.js'), bundle('tests/csharp/traffic-game.ts'));
  buildSync({
    entryPoints: ['TsProject/sample/server/main.ts'],
    outfile: join(folder, 'server.cjs'),
    bundle: true,
    platform: 'node',
    conditions: ['puerstage-source'],
  });
}

async function main() {
  const home = process.env.PUERTS_HOME && resolve(process.env.PUERTS_HOME);
  const files =
    home && existsSync(home) ? readdirSync(home, { recursive: true }).map((file) => join(home, file)) : [];
  const libraries = Object.entries({
    QuickJS: /PapiQuickjs\.\w+$/,
    V8: /PapiV8\.\w+$/,
    Core: /PuertsCore\.\w+$/,
  })
    .map(([name, pattern]) => [name, files.find((file) => pattern.test(file))])
    .filter(([, file]) => file);
  const backends = libraries.map(([name]) => name).filter((name) => name !== 'Core');
  const bootstrap = files.find((file) => file.endsWith('esm_bootstrap.cjs'));
  if (backends.length === 0 || !bootstrap) {
    console.error(NEEDS);
    return false;
  }

  if (!(await run(process.execPath, [...process.execArgv, 'TsProject/cli/main.ts', 'build'])).ok)
    return false;
  const fixtures = resolve('artifacts/puerts');
  writeFixtures(fixtures);
  const searchPath = libraries.map(([, file]) => dirname(file)).join(delimiter);
  const options = process.argv.slice(2);
  // These take minutes, and run with `--filter Category=Endurance`.
  const filter = options.includes('--filter') ? [] : ['--filter', 'Category!=Endurance'];
  let hasPassed = true;
  for (const backend of backends) {
    const conformed = join(fixtures, 'conformed.txt');
    writeFileSync(conformed, '');
    const { ok, passed, failed } = await dotnetTest([`-p:PuertsBackend=${backend}`, ...filter, ...options], {
      PUERTS_HOME: home,
      PUERTS_SCRIPTS: dirname(bootstrap),
      PUERSTAGE_ROOT: resolve('.'),
      PUERSTAGE_NODE: process.execPath,
      PUERSTAGE_CONFORMED: conformed,
      LD_LIBRARY_PATH: searchPath,
      DYLD_LIBRARY_PATH: searchPath,
      PATH: `${process.env.PATH}${delimiter}${searchPath}`,
    });
    const count = readFileSync(conformed, 'utf8').split('\n').length - 1;
    console.log(`Conformance on PuerTS with ${backend}: ${count} of ${NAMES.length} cases passed`);
    console.log(`${backend}: ${passed} passed, ${failed} failed`);
    hasPassed &&= ok;
  }
  return hasPassed;
}

void main().then((hasPassed) => (process.exitCode = hasPassed ? 0 : 1));
