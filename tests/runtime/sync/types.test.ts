import assert from 'node:assert/strict';
import { join } from 'node:path';
import ts from 'typescript';

describe('the types of sync', () => {
  it('refuse a write from the client, and a call or a reply of the wrong shape', () => {
    const fixture = join(__dirname, 'types.fixture.ts');
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const program = ts.createProgram(
      [fixture],
      ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd()).options,
    );
    const errors = program.getSemanticDiagnostics(program.getSourceFile(fixture));
    assert.deepEqual(
      errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
      [],
    );
  });
});
