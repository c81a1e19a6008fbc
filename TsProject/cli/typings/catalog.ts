import ts from 'typescript';
import { append } from '../../prefabs/lists';
import { signatureOf } from './signatures';

type TypeDeclaration = ts.ClassDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration;

/** A C# type as the linker knows it. */
export interface CsType {
  /** Such as ``System.Collections.Generic.List`1/Enumerator``. */
  readonly name: string;
  readonly assembly: string;
}

/** A type's path under `CS`, such as `System.Collections.Generic.List$1.Enumerator`, from any spelling of it. */
export function pathOf(name: string): string {
  return name.replaceAll('`', '$').replace(/[/+]/g, '.');
}

/** The C# types that typings declare, ours or PuerTS's, by path. */
export class Catalog {
  private readonly declarations = new Map<string, TypeDeclaration>();
  private readonly paths = new Map<ts.Node, string>();
  /** Every declaration that gives a type members. */
  private readonly parts = new Map<string, TypeDeclaration[]>();

  constructor(files: readonly ts.SourceFile[]) {
    for (const statement of files.flatMap((file) => file.statements)) {
      if (ts.isModuleDeclaration(statement) && statement.name.text === 'CS') this.add(statement.body, '');
    }
  }

  static parse(typings: string): Catalog {
    return new Catalog([ts.createSourceFile('cs.d.ts', typings, ts.ScriptTarget.Latest, true)]);
  }

  get all(): ReadonlyMap<string, TypeDeclaration> {
    return this.declarations;
  }

  pathAt(declaration: ts.Node): string | undefined {
    return this.paths.get(declaration);
  }

  /** The members that the type itself declares. */
  signaturesOf(path: string): string[] {
    const members = (this.parts.get(path) ?? []).flatMap((part): ts.Node[] => [...part.members]);
    const signatures = members.flatMap((member) => [
      signatureOf(member, 'read'),
      signatureOf(member, 'write'),
    ]);
    return [...new Set(signatures.filter((signature) => signature !== undefined))];
  }

  /** The paths that a type's name, a namespace's, or `Namespace.*` stands for. Nested types are included. */
  match(name: string): string[] {
    const wanted = pathOf(name);
    return [...this.declarations.keys()].filter((path) => {
      if (wanted.endsWith('.*')) return path.startsWith(wanted.slice(0, -1));
      if (this.declarations.has(wanted)) return `${path}.`.startsWith(`${wanted}.`);
      return this.split(path).namespace === wanted;
    });
  }

  /** Undefined if the typings do not say which assembly the type is in, as PuerTS's own do not. */
  describe(path: string): CsType | undefined {
    const declaration = this.declarations.get(path);
    const tag =
      declaration && ts.getJSDocTags(declaration).find(({ tagName }) => tagName.text === 'assembly');
    const assembly = ts.getTextOfJSDocComment(tag?.comment)?.trim();
    if (!assembly) return undefined;
    const { namespace, nesting } = this.split(path);
    return { name: [namespace, nesting.join('/')].filter(Boolean).join('.').replaceAll('$', '`'), assembly };
  }

  private split(path: string): { namespace: string; nesting: string[] } {
    const parts = path.split('.');
    const outermost = parts.findIndex((_, index) =>
      this.declarations.has(parts.slice(0, index + 1).join('.')),
    );
    return { namespace: parts.slice(0, outermost).join('.'), nesting: parts.slice(outermost) };
  }

  private add(node: ts.Node | undefined, prefix: string): void {
    if (!node) return;
    if (ts.isModuleDeclaration(node)) this.add(node.body, `${prefix}${node.name.text}.`);
    else if (ts.isModuleBlock(node)) for (const statement of node.statements) this.add(statement, prefix);
    else if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)) {
      const path = prefix + (node.name?.text ?? '');
      // $Ref, $Task and Array$1 exist only in the typings.
      if (path.startsWith('$')) return;
      const owner = path === 'System.Array$1' ? 'System.Array' : path;
      this.paths.set(node, owner);
      append(this.parts, owner, node);
      // PuerTS adds extension methods to a class through an interface of its name, after it.
      if (owner === path && !this.declarations.has(path)) this.declarations.set(path, node);
    }
  }
}
