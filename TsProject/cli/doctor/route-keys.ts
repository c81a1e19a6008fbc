import ts from 'typescript';
import { loadProgram, placeOf } from '../build/type-check';
import { nodesIn } from '../syntax';

export interface RouteKey {
  /** The route as the code names it, and where it is registered. */
  readonly route: string;
  readonly key: string;
}

/** The load key of each `screen(Route, View)` whose view has a prefab. The game's code is read, and never run. */
export function routeKeys(entry: string): RouteKey[] {
  const { program } = loadProgram(entry);
  const checker = program.getTypeChecker();

  /** Follows names, and the fields of classes, to the `definePrefab` behind them. */
  const keyOf = (start: ts.Symbol | undefined): string | undefined => {
    const seen = new Set<ts.Symbol>();
    for (let symbol = start; symbol && !seen.has(symbol);) {
      seen.add(symbol);
      const { valueDeclaration } =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const value = (valueDeclaration as ts.HasExpressionInitializer | undefined)?.initializer;
      if (!value) break;
      if (isCallTo(value, 'definePrefab')) {
        const type = value.arguments[0] && checker.getTypeAtLocation(value.arguments[0]);
        return type?.isStringLiteral() ? type.value : undefined;
      }
      symbol = checker.getSymbolAtLocation(value);
    }
    return undefined;
  };

  const isCallTo = (node: ts.Node, name: string): node is ts.CallExpression =>
    ts.isCallExpression(node) && checker.getTypeAtLocation(node.expression).getSymbol()?.name === name;

  const sources = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  return nodesIn(...sources).flatMap((node) => {
    const [route, view] = isCallTo(node, 'screen') ? node.arguments : [];
    if (!route || !view) return [];
    const [signature] = checker.getTypeAtLocation(view).getConstructSignatures();
    const key = keyOf(signature?.getReturnType().getProperty('prefab'));
    const place = placeOf(node.getSourceFile(), node.getStart());
    return key === undefined ? [] : { route: `${route.getText()} (${place})`, key };
  });
}
