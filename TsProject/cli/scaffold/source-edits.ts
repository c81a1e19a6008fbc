import ts from 'typescript';
import { nodesIn } from '../syntax';

// Small additions to a user's TypeScript, which leave the rest of its text alone.

export function identifiersIn(text: string): Set<string> {
  return new Set(
    nodesOf(text)
      .filter(ts.isIdentifier)
      .map((node) => node.text),
  );
}

/** The first argument of each call to one of `callees`, where it is a string. */
export function namesGivenTo(text: string, callees: readonly string[]): string[] {
  return callsIn(text, callees).flatMap(({ arguments: [first] }) =>
    first && ts.isStringLiteralLike(first) ? first.text : [],
  );
}

/** Adds `name` to the import from `module`, or adds an import. */
export function withImport(text: string, name: string, module: string): string {
  const imports = nodesOf(text).filter(ts.isImportDeclaration);
  for (const { moduleSpecifier, importClause } of imports) {
    const bindings = importClause?.phaseModifier === undefined ? importClause?.namedBindings : undefined;
    if ((moduleSpecifier as ts.StringLiteral).text !== module || !bindings || !ts.isNamedImports(bindings))
      continue;
    const isThere = bindings.elements.some((element) => element.name.text === name);
    return isThere ? text : appended(text, bindings.elements, name);
  }
  const line = `import { ${name} } from '${module}';`;
  const last = imports.at(-1);
  return last ? inserted(text, endOfLine(text, last.end), `\n${line}`) : `${line}\n${text}`;
}

/** Adds to the `screens` of `defineGame`. Undefined if that list is not written out there. */
export function withScreen(text: string, call: string): string | undefined {
  const [options] = callsIn(text, ['defineGame'])[0]?.arguments ?? [];
  if (!options || !ts.isObjectLiteralExpression(options)) return undefined;
  const list = options.properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => name.getText() === 'screens')?.initializer;
  return list && ts.isArrayLiteralExpression(list) ? appended(text, list.elements, call) : undefined;
}

/** In the list's own style: on a line of its own if the last item has one. */
function appended(text: string, items: ts.NodeArray<ts.Node>, item: string): string {
  const last = items.at(-1);
  if (!last) return inserted(text, items.pos, item);
  const gap = /\n[ \t]*$/.exec(text.slice(last.pos, last.getStart()))?.[0] ?? ' ';
  const restOfLine = text.slice(last.end, endOfLine(text, last.end));
  // A comment after the last item stays with that item.
  return /^,\s*\/\//.test(restOfLine)
    ? inserted(text, last.end + restOfLine.length, `${gap === ' ' ? '\n' : gap}${item},`)
    : inserted(text, last.end, `,${gap}${item}`);
}

function callsIn(text: string, callees: readonly string[]): ts.CallExpression[] {
  return nodesOf(text)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => callees.includes(expression.getText()));
}

function nodesOf(text: string): ts.Node[] {
  return nodesIn(ts.createSourceFile('edited.ts', text, ts.ScriptTarget.Latest, true));
}

function endOfLine(text: string, from: number): number {
  return `${text}\n`.indexOf('\n', from);
}

function inserted(text: string, at: number, addition: string): string {
  return text.slice(0, at) + addition + text.slice(at);
}
