import type ts from 'typescript';
import { UserError } from '../errors';
import { type CsType, pathOf } from '../typings/catalog';
import { readLinkXml, type ShippedPlayer } from './link-xml';
import { memberUses } from './member-uses';
import type { Usage } from './usage';

/** Fails if a script needs C# that the player built with the link.xml in `file` lacks. Gives warnings. */
export function checkAgainst(
  file: string,
  used: readonly CsType[],
  program: ts.Program,
  usage: Usage,
): string[] {
  const player = readLinkXml(file);
  const stripped = new Set(used.filter((type) => !player.keeps(type)).map(({ name }) => pathOf(name)));
  if (stripped.size === 0) return checkMembers(file, player, program, usage);
  throw new UserError(
    [
      `The script uses C# types that ${file} does not keep, so that player may have stripped them:`,
      ...[...stripped].map((path) => `  ${usage.types.get(path) ?? 'a bundled package'}: CS.${path}`),
      'Do without them, or ship a new player.',
    ].join('\n'),
  );
}

/** A type that was kept whole has only the members that it had at the time. */
function checkMembers(file: string, { members }: ShippedPlayer, program: ts.Program, usage: Usage): string[] {
  // The typings restate a base's overloads on a class that adds one.
  const unmatched = memberUses(program, usage.catalog).filter(
    ({ owner, signature }) => !usage.withBases(owner).some((path) => members.get(path)?.has(signature)),
  );
  const added = unmatched.filter(({ owner }) => members.has(owner));
  if (added.length > 0)
    throw new UserError(
      [
        `The script uses C# members that were added or changed after ${file} was written:`,
        ...added.map(({ place, owner, signature }) => `  ${place}: CS.${owner} { ${signature} }`),
        "Write it for that release's typings, or ship a new player.",
      ].join('\n'),
    );
  return [...new Set(unmatched.map(({ owner }) => owner))].map(
    (owner) =>
      `${file} does not list the members of CS.${owner}. See that the player has those that the script uses.`,
  );
}
