import assert from 'node:assert/strict';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

describe('the types of routes, views and mediators', () => {
  it('accept a game as it is meant to be written, and refuse each mistake', () => {
    const configPath = resolve(__dirname, '../../../tsconfig.json');
    const { config } = ts.readConfigFile(configPath, ts.sys.readFile);
    const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(configPath));
    const shapes = resolve(__dirname, 'shapes.ts');
    const typings = fileNames.filter((name) => name.includes('/TsProject/typings/'));
    const program = ts.createProgram([shapes, ...typings], { ...options, types: [] });
    const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(shapes));
    assert.equal(ts.formatDiagnostics(errors, ts.createCompilerHost(options)), '');
  });
});
