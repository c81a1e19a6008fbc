import {
  asFields,
  asText,
  idOf,
  type PrefabNode,
  type SavedAsset,
  type SavedObject,
  SPRITE_ID,
  TEXTURE_ID,
} from '../../prefabs/model';
import type { AnyClass } from '../interop/strict';
import type { Resolve } from '../interop/values';
import { AudioClip } from './audio';
import { ComponentValues } from './component-values';
import { OpaqueAsset, TextAsset } from './opaque-asset';
import { Sprite, Texture, Texture2D } from './pictures';
import { type ComponentLookup, mockOf, PrefabAsset } from './prefab-asset';
import { RenderTexture } from './render-texture';
import { ScriptableObject } from './scriptable-object';
import { UnityObject } from './unity-object';

/** The classes that Unity saves under a name that scripts do not see. */
const SCRIPT_NAMES = new Map([
  ['UnityEngine.AnimatorController', 'UnityEngine.RuntimeAnimatorController'],
  ['UnityEngine.AnimatorOverrideController', 'UnityEngine.RuntimeAnimatorController'],
  ['UnityEngine.AudioMixerController', 'UnityEngine.Audio.AudioMixer'],
  ['UnityEngine.AudioMixerGroupController', 'UnityEngine.Audio.AudioMixerGroup'],
]);

const RENDER_TEXTURE_ID = '8400000';

/** What the `fileID` of a file's main object tells, where the file is not at hand. */
const CLASSES_BY_ID = new Map([
  [TEXTURE_ID, 'UnityEngine.Texture2D'],
  [SPRITE_ID, 'UnityEngine.Sprite'],
  ['8300000', 'UnityEngine.AudioClip'],
  ['11400000', 'UnityEngine.ScriptableObject'],
]);

type AssetClass = typeof OpaqueAsset;

const isAssetClass = (type: unknown): type is AssetClass =>
  (type as AnyClass | undefined)?.prototype instanceof OpaqueAsset;

/** Makes the objects of a project's files. A file's object is the same one however it is reached. */
export class AssetObjects {
  private readonly prefabs = new Map<PrefabNode, PrefabAsset>();
  private readonly others = new Map<string, UnityObject>();

  constructor(
    private readonly assetWith: (guid: string) => SavedAsset | undefined,
    private readonly lookUp: ComponentLookup,
  ) {}

  /** Pictures and sounds hold nothing that was read, so they stay the objects that the game has. */
  forget(): void {
    this.prefabs.clear();
    for (const [key, object] of this.others)
      if (![Texture, Sprite, AudioClip].some((type) => object instanceof type)) this.others.delete(key);
  }

  /** The object with this `fileID` in a file, which goes by its GUID if it has one. */
  shared(owner: string, fileID: string, make: () => UnityObject): UnityObject {
    const key = `${owner}/${fileID}`;
    const object = this.others.get(key) ?? make();
    this.others.set(key, object);
    return object;
  }

  ofPrefab(prefab: PrefabNode): PrefabAsset {
    const asset = this.prefabs.get(prefab) ?? new PrefabAsset(prefab, this.lookUp, this.referred);
    this.prefabs.set(prefab, asset);
    return asset;
  }

  /** The main one comes first. */
  ofFile(asset: SavedAsset): UnityObject[] {
    return asset.objects.map((saved) => this.ofSaved(asset, saved));
  }

  /** What a reference to another file leads to, if that is a `type`. */
  private readonly referred = (guid: string, fileID: string, type: AnyClass): UnityObject | null => {
    const known = this.others.get(`${guid}/${fileID}`);
    if (known && known instanceof type) return known;
    // Most such assets, as an Image's sprite, are never asked anything, so their files are not looked for yet.
    if (isAssetClass(type))
      return this.unread(guid, fileID, type === Texture ? this.textureClass(fileID) : type);
    const asset = this.assetWith(guid);
    const saved = asset?.objects.find(({ id }) => id === fileID);
    const found = asset?.prefab
      ? this.ofPrefab(asset.prefab).build().get(fileID)
      : asset && saved
        ? this.ofSaved(asset, saved)
        : this.unread(guid, fileID, this.engineClass(CLASSES_BY_ID.get(fileID)));
    return found && found instanceof type ? found : null;
  };

  private unread(guid: string, fileID: string, Asset: AssetClass): UnityObject {
    const find = (): [SavedAsset, SavedObject] | undefined => {
      const asset = this.assetWith(guid);
      const saved = asset?.objects.find(({ id }) => id === fileID);
      return asset && saved && [asset, saved];
    };
    const name = (): string => {
      const found = find();
      if (found) return found[1].name;
      throw new Error(
        `The mock cannot name the asset ${guid}/${fileID}: it is built into Unity, or not in the project.`,
      );
    };
    const object = new Asset(name, { guid, fileID }, () => {
      const found = find();
      return found && this.valuesOf(...found);
    });
    this.others.set(`${guid}/${fileID}`, object);
    return object;
  }

  private ofSaved(asset: SavedAsset, saved: SavedObject): UnityObject {
    const { file, guid, text } = asset;
    const key = `${guid ?? file}/${saved.id}`;
    const known = this.others.get(key);
    if (known) return known;
    const base = saved.fields.m_Script ? ScriptableObject : this.engineClass(saved.type);
    const values = this.valuesOf(asset, saved);
    // A test's own constructor is for scripts, and is passed over.
    const object =
      text === undefined
        ? (Reflect.construct(
            base,
            [saved.name, { guid, fileID: saved.id }, () => values],
            mockOf(saved, this.lookUp, base),
          ) as UnityObject)
        : new TextAsset(text, saved.name);
    this.others.set(key, object);
    return object;
  }

  private textureClass(fileID: string): AssetClass {
    return fileID === RENDER_TEXTURE_ID ? RenderTexture : Texture2D;
  }

  private engineClass(name = ''): AssetClass {
    const type = this.lookUp(SCRIPT_NAMES.get(name) ?? name);
    return isAssetClass(type) ? type : OpaqueAsset;
  }

  private valuesOf(asset: SavedAsset, saved: SavedObject): ComponentValues {
    const resolve: Resolve = (reference, type) => {
      const [fileID, guid] = [idOf(reference), asText(asFields(reference).guid)];
      if (guid !== '') return this.referred(guid, fileID, type);
      const sibling = asset.objects.find(({ id }) => id === fileID);
      return sibling ? this.ofSaved(asset, sibling) : null;
    };
    const values = new ComponentValues({ $isAsset: true });
    values.fillFrom(saved, resolve);
    return values;
  }
}
