import { dirname } from 'node:path';
import ts from 'typescript';

/**
 * The full names of the classes in `CS`, from the typings that the game compiles against.
 * Empty if it has none yet.
 */
export function declaredClasses(entry: string): Set<string> {
  const classes = new Set<string>();
  const visit = (node: ts.Node, path: readonly string[]): void => {
    if (ts.isModuleDeclaration(node)) {
      if (node.body) visit(node.body, [...path, node.name.text]);
    } else if (ts.isSourceFile(node) || ts.isModuleBlock(node)) {
      for (const statement of node.statements) visit(statement, path);
    } else if (ts.isClassDeclaration(node) && node.name && !node.typeParameters && path.includes('CS')) {
      classes.add([...path.slice(path.indexOf('CS') + 1), node.name.text].join('.'));
    }
  };
  for (const file of declarationFiles(entry)) {
    const text = ts.sys.readFile(file) ?? '';
    if (/\bnamespace CS\b/.test(text)) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), []);
  }
  return classes;
}

function declarationFiles(entry: string): string[] {
  const path = ts.findConfigFile(dirname(entry), (file) => ts.sys.fileExists(file));
  if (path === undefined) return [];
  const { config } = ts.readConfigFile(path, (file) => ts.sys.readFile(file)) as { config: unknown };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path));
  const inTypeRoots = (options.typeRoots ?? []).flatMap((folder) => ts.sys.readDirectory(folder, ['.d.ts']));
  return [...fileNames, ...inTypeRoots].filter((file) => file.endsWith('.d.ts'));
}
