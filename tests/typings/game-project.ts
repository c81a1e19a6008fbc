import { readFileSync } from 'node:fs';
import { tempFolder } from './support';

/** Hand-written, in the generator's shape, so that most tests of the build need no .NET. */
export const TYPINGS = `
declare namespace puer {
  function $generic<T>(definition: T, ...typeArguments: object[]): T;
  function $genericMethod(type: object, name: string): () => void;
}
declare namespace CS {
  namespace System {
    /** @assembly netstandard */
    class Uri {}
    /** @assembly mscorlib */
    class Array {}
    interface Array$1<T> extends Array { get_Item($index: number): T }
  }
  namespace Game {
${Object.entries({
  'class Entity': 'Id: bigint',
  'class Item extends Entity implements ISellable, INamed':
    'Parts: System.Array$1<Item.Part>; Sell(): void; Weigh(): number; Name: string',
  'interface ISellable': 'Sell(): void',
  'interface INamed': 'Name: string',
  'interface Filter': '(): boolean',
  'class Bag$1<T>': 'Count: number',
  'class Extensions': 'static Weigh($item: Item): number',
  'class Scales': 'static Weigh($bag: Bag$1<number>): number',
  'class Shop': 'static Pick(): Item; static Count($filter: Filter): number',
  'enum Rarity': 'Common = 0, Rare = 1',
})
  .map(([head, body]) => `/** @assembly Shapes */\n${head} { ${body} }`)
  .join('\n')}
  }
  namespace Game.Item {
    /** @assembly Shapes */
    class Part { Size: number }
  }
}`;

export const { version: VERSION } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A user's project, with a compiled `puerstage` installed in it. `script` is its game.ts. */
export function gameProject(script, files = {}) {
  return tempFolder({
    'package.json': {},
    'tsconfig.json': {
      compilerOptions: { strict: true, module: 'preserve', lib: ['es2020'], types: [], skipLibCheck: true },
      include: ['TsProject'],
    },
    'TsProject/typings/cs.d.ts': TYPINGS,
    'TsProject/game.ts': `${script}\nexport default {};\n`,
    'node_modules/puerstage/package.json': { name: 'puerstage', exports: './dist/runtime/index.js' },
    'node_modules/puerstage/dist/runtime/index.js':
      'export function launch(game) { globalThis.launched = [game, PUERSTAGE_RELEASE]; }',
    'node_modules/puerstage/dist/cs-types.json': {
      format: 1,
      types: [{ name: 'PuerStage.Bridge', assembly: 'PuerStage' }],
    },
    ...files,
  });
}
