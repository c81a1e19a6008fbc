import { statSync } from 'node:fs';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { UserError } from '../errors';
import type { CsType } from '../typings/catalog';
import { readText } from '../typings/output';

/** Class libraries that no Unity player has. Their types are in one of Mono's three. */
const FOREIGN_LIBRARY = /^(netstandard|System\.(Private\..+|Runtime|Collections|Linq))$/;
const MONO_LIBRARIES = ['mscorlib', 'System', 'System.Core'];

/** The types under the assembly names that a player has: sorted, and each once. */
export function inPlayer(types: readonly CsType[]): CsType[] {
  const placed = types.flatMap(({ name, assembly }) =>
    (FOREIGN_LIBRARY.test(assembly) ? MONO_LIBRARIES : [assembly]).map(
      (home) => [`${home} ${name}`, { name, assembly: home }] as const,
    ),
  );
  return [...new Map(placed)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, type]) => type);
}

export function linkXml(types: readonly CsType[]): string {
  const quoted = (text: string): string =>
    `"${text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
  const lines = [...new Set(types.map(({ assembly }) => assembly))].flatMap((home) => [
    `  <assembly fullname=${quoted(home)} ignoreIfMissing="1">`,
    ...types
      .filter(({ assembly }) => assembly === home)
      .map(({ name }) => `    <type fullname=${quoted(name)} preserve="all" />`),
    '  </assembly>',
  ]);
  return ['<!-- Written by `puerstage build`. Do not edit. -->', '<linker>', ...lines, '</linker>', ''].join(
    '\n',
  );
}

/** Reads a link.xml, and gives a test of whether it keeps a type with all of its members. */
export function readLinkXml(file: string): (type: CsType) => boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(
      `${file} is not a file. Give the copy of Assets/PuerStage/link.xml that the shipped player was built with.`,
    );
  let root: XmlElement | null;
  try {
    root = parseXml(readText(file)).root;
  } catch (error) {
    throw new UserError(`${file} is not valid XML. ${(error as Error).message}`);
  }
  if (root?.name !== 'linker')
    throw new UserError(`${file} is not a link.xml: its root element is not <linker>.`);
  const assemblies = elementsOf(root);

  return (wanted) =>
    inPlayer([wanted]).some(({ name, assembly }) =>
      assemblies
        .filter((element) => nameOf(element).split(',')[0] === assembly)
        .some((element) => keepsAll(element) || elementsOf(element).some((rule) => covers(rule, name))),
    );
}

function covers(rule: XmlElement, type: string): boolean {
  if (!keepsAll(rule)) return false;
  const name = nameOf(rule);
  if (rule.name === 'namespace') return type.slice(0, Math.max(0, type.lastIndexOf('.'))) === name;
  return rule.name === 'type' && (name.endsWith('*') ? type.startsWith(name.slice(0, -1)) : type === name);
}

/** An element that says nothing of what to keep keeps everything. */
function keepsAll(element: XmlElement): boolean {
  const { preserve } = element.attributes;
  return preserve === undefined ? elementsOf(element).length === 0 : preserve === 'all';
}

function nameOf(element: XmlElement): string {
  return element.attributes.fullname ?? '';
}

function elementsOf(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement);
}
