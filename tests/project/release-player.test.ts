import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { releaseBundle } from '../../TsProject/cli/build/release-bundle';
import { readConfig } from '../../TsProject/cli/config';
import { buildAssembly } from '../typings/stand-in';
import { needsDotnet } from '../typings/support';

const RUNTIME = 'Packages/com.puerstage.unity/Runtime';
const asmdef = (path) => JSON.parse(readFileSync(`${RUNTIME}/${path}.asmdef`, 'utf8'));

describe('a release player', () => {
  it("is not given the dev client's assembly, and nothing refers to that", () => {
    const { name, defineConstraints, autoReferenced } = asmdef('Development/PuerStage.Development');
    assert.deepEqual([defineConstraints, autoReferenced], [['UNITY_EDITOR || DEVELOPMENT_BUILD'], false]);
    assert.ok(!asmdef('PuerStage').references.includes(name));
  });

  it('has a script without the reload', async () => {
    const { inputs } = await releaseBundle(readConfig('.'));
    const isUnder = (folder) => inputs.some((file) => file.replaceAll('\\', '/').includes(folder));
    assert.deepEqual([isUnder('runtime/unity/'), isUnder('runtime/unity/reload/')], [true, false]);
  });

  describe('in C#', () => {
    before(needsDotnet);

    it("compiles without the dev server's address, and with no way to open V8's debugger", () => {
      // As outside the editor, and in a folder of its own.
      const compile = (project) => {
        const player = [
          '-p:DefineConstants=ENABLE_LEGACY_INPUT_MANAGER',
          `-p:ArtifactsPath=${resolve('artifacts/dotnet/Player')}`,
        ];
        const bytes = readFileSync(buildAssembly(`tests/csharp/${project}`, ...player).assembly);
        return (text) => bytes.includes(text) || bytes.includes(text, 0, 'utf16le');
      };
      const [release, development] = [compile('Package'), compile('Development')];
      for (const text of ['DevClient', 'puerstage-pairing', '/games/1'])
        assert.deepEqual([release(text), development(text)], [false, true], text);
      assert.deepEqual([release('ScriptDebugger'), release('set_Port')], [true, false]);
    }).timeout(180_000);
  });
});
