import { existsSync } from 'node:fs';
import { type EncodedSourceMap, TraceMap } from '@jridgewell/trace-mapping';
import { BUNDLE_NAME } from '../bundle';
import { UserError } from '../errors';
import { resolvePlaces } from '../stack-traces';
import { readJson } from '../text-files';

/** A player's log, with TypeScript places for those in its bundle. */
export function decodeLog(log: string, mapFile: string): string {
  if (!existsSync(mapFile))
    throw new UserError(`${mapFile} does not exist. Name the map of the player's build with --map.`);
  const saved = readJson(mapFile) as EncodedSourceMap | null;
  if (typeof saved?.mappings !== 'string') throw new UserError(`${mapFile} is not a source map.`);
  const map = new TraceMap(saved);
  const decoded = resolvePlaces(log, (bundle) => (bundle === `${BUNDLE_NAME}.js` ? map : undefined));
  if (decoded === log)
    throw new UserError(
      `The log has no place that ${mapFile} knows. It must be UTF-8 text, with places such as ${BUNDLE_NAME}.js:2:48211.`,
    );
  return decoded;
}
