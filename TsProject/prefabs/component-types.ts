import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { AssetIndex } from './asset-index';
import type { UnityDocument } from './documents';
import { readBytes } from './files';
import { KNOWN_DLL_SCRIPTS, KNOWN_SCRIPTS } from './known-scripts';
import { asFields, asText, type Fields, idOf, type PrefabComponent } from './model';
import { MONO_BEHAVIOUR } from './settings';

type ComponentType = Pick<PrefabComponent, 'type' | 'base' | 'unknownScript'>;

/** The fileID of the class in a `.cs` file. Any other names a class in a DLL. */
const SOURCE_FILE_ID = '11500000';
/** The one control that the mock has no class for, and treats as its base. */
const SCROLLBAR = 'UnityEngine.UI.Scrollbar';
/** Unlike the engine's other components, it is saved as a script. */
const UI_DOCUMENT = '0000000000000000e000000000000000/19102';
/** Files call both of these `Behaviour`. */
const CLASSES_BY_ID = new Map([
  ['92', 'GUILayer'],
  ['124', 'FlareLayer'],
]);
/** The engine's components that are not directly in `UnityEngine`. */
const NAMESPACES: readonly (readonly [classes: RegExp, namespace: string])[] = [
  [/^(?:Aim|LookAt|Parent|Position|Rotation|Scale)Constraint$/, 'Animations'],
  [/^(?:NavMeshAgent|NavMeshObstacle|OffMeshLink)$/, 'AI'],
  [/^PlayableDirector$/, 'Playables'],
  [/^SortingGroup$/, 'Rendering'],
  [/^SpriteShapeRenderer$/, 'U2D'],
  [/^Tilemap/, 'Tilemaps'],
  [/^(?:VisualEffect|VFXRenderer)$/, 'VFX'],
  [/^VideoPlayer$/, 'Video'],
];

/** Finds the C# class of each component. */
export class ComponentTypes {
  private readonly sourceNames = new Map<string, string | undefined>();

  constructor(
    private readonly folder: string,
    private readonly index: AssetIndex,
    private readonly bases: ReadonlyMap<string, string>,
  ) {}

  of({ classId, className, fields }: UnityDocument): ComponentType {
    if (className === 'MonoBehaviour') return this.ofScript(fields);
    const namespace = NAMESPACES.find(([classes]) => classes.test(className))?.[1];
    return {
      type: `UnityEngine.${namespace ? `${namespace}.` : ''}${CLASSES_BY_ID.get(classId) ?? className}`,
    };
  }

  private ofScript({ m_Script, m_EditorClassIdentifier }: Fields): ComponentType {
    const guid = asText(asFields(m_Script).guid);
    const isSource = idOf(m_Script) === SOURCE_FILE_ID;
    const known = isSource ? KNOWN_SCRIPTS.get(guid) : KNOWN_DLL_SCRIPTS.get(idOf(m_Script));
    // A DLL's GUID is that of all its classes.
    const script = isSource || guid === '' ? guid : `${guid}/${idOf(m_Script)}`;
    if (script === UI_DOCUMENT) return { type: 'UnityEngine.UIElements.UIDocument' };
    if (known === SCROLLBAR) return { type: known, base: 'UnityEngine.UI.Selectable' };
    if (known !== undefined) return { type: known };

    const file = isSource ? this.index.find(guid, 'script') : undefined;
    // The name that Unity 6 notes in the prefab may be older than the source.
    const name =
      (file && this.nameInSource(file)) ??
      /::([^:]+)$/.exec(asText(m_EditorClassIdentifier))?.[1] ??
      (file && posix.parse(file).name);
    const aliases = name === undefined ? [script] : [name, name.slice(name.lastIndexOf('.') + 1), script];
    const base = aliases.map((alias) => this.bases.get(alias)).find(Boolean);
    return {
      ...(name === undefined ? { type: MONO_BEHAVIOUR, unknownScript: script } : { type: name }),
      ...(base && { base }),
    };
  }

  private nameInSource(file: string): string | undefined {
    if (!this.sourceNames.has(file)) {
      const source = existsSync(resolve(this.folder, file))
        ? readBytes(this.folder, file).toString()
        : undefined;
      this.sourceNames.set(file, source && fullClassName(source, posix.parse(file).name));
    }
    return this.sourceNames.get(file);
  }
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|@"(?:[^"]|"")*"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const DECLARATION_OR_BRACE = /\bnamespace\s+([\p{L}\p{N}_.]+)\s*[{;]|\bclass\s+([\p{L}\p{N}_]+)|[{}]/gu;

/** Unity takes the class that is named as its file is, and otherwise the first. */
function fullClassName(source: string, fileName: string): string | undefined {
  const scopes: (string | undefined)[] = [];
  let first: string | undefined;
  for (const [token, namespace, name] of source
    .replace(COMMENT_OR_LITERAL, ' ')
    .matchAll(DECLARATION_OR_BRACE)) {
    if (token === '}') scopes.pop();
    else if (name === undefined) scopes.push(namespace);
    else if (name === fileName) return [...scopes, name].filter(Boolean).join('.');
    else first ??= [...scopes, name].filter(Boolean).join('.');
  }
  return first;
}
