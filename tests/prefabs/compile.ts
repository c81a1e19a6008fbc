import { resolve } from 'node:path';
import ts from 'typescript';

export const TYPINGS = resolve('TsProject/typings/cs.d.ts');

/** What the compiler has to say of `files` under strict, with the project's typings and any others. */
export function compileErrors(files) {
  const program = ts.createProgram([...files, TYPINGS], {
    strict: true,
    noUnusedLocals: true,
    target: ts.ScriptTarget.ES2020,
    lib: ['lib.es2020.d.ts'],
    types: [],
    module: ts.ModuleKind.Preserve,
    paths: { puerstage: [resolve('TsProject/runtime/unity/prefab.ts')] },
  });
  return files
    .map((file) => program.getSourceFile(file))
    .flatMap((source) => [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ])
    .map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
}

/** The exports of a generated module. */
export function evaluate(text) {
  const exports = {};
  const { outputText } = ts.transpileModule(text, { compilerOptions: { module: ts.ModuleKind.CommonJS } });
  new Function('exports', 'require', outputText)(exports, require);
  return exports;
}
