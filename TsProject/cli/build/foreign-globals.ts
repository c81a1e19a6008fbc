import ts from 'typescript';
import { UserError } from '../errors';
import { placeOf } from './type-check';

const FOREIGN_TYPINGS = /\/@types\/node\/|\/lib\.(?:dom|webworker)\./;

/** What PuerTS gives a script on every backend. A call to `require` is bundled away. */
const PROVIDED = new Set([
  'console',
  'global',
  'require',
  'setTimeout',
  'clearTimeout',
  'setInterval',
  'clearInterval',
  'WebSocket',
]);

/**
 * Fails if a bundled file uses a global of Node or of a browser, such as `Buffer` or `fetch`. It would compile and
 * pass its tests, and then throw on a phone. A file that asks for the global's `typeof` is taken to know that.
 */
export function checkGlobals(program: ts.Program, bundled: readonly string[]): void {
  const checker = program.getTypeChecker();
  const isForeign = (name: ts.Identifier): boolean => {
    const declarations =
      checker.resolveName(name.text, name, ts.SymbolFlags.Value, false)?.declarations ?? [];
    return (
      declarations.length > 0 &&
      declarations.every((each) => FOREIGN_TYPINGS.test(each.getSourceFile().fileName))
    );
  };
  const problems = bundled
    .flatMap((path) => program.getSourceFile(path) ?? [])
    .flatMap((file) => {
      const names = namesReadIn(file).filter((name) => !PROVIDED.has(name.text) && isForeign(name));
      const asked = new Set(
        names.filter(({ parent }) => ts.isTypeOfExpression(parent)).map(({ text }) => text),
      );
      return names
        .filter(({ text }) => !asked.has(text))
        .map(
          (name) =>
            `${placeOf(file, name.getStart())}: a Unity player has no '${name.text}'. Use a C# API through CS, or import a library that does the job.`,
        );
    });
  if (problems.length > 0) throw new UserError(problems.join('\n'));
}

/** The variables that a file reads when it runs: no types, members or names being declared. */
function namesReadIn(file: ts.SourceFile): ts.Identifier[] {
  const names: ts.Identifier[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isPartOfTypeNode(node) || ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    const { name, propertyName } = node.parent as Partial<ts.BindingElement>;
    const isRead = (node !== name && node !== propertyName) || ts.isShorthandPropertyAssignment(node.parent);
    if (ts.isIdentifier(node) && isRead) names.push(node);
    node.forEachChild(visit);
  };
  file.forEachChild(visit);
  return names;
}
