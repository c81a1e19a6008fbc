// What the dev server tells the page.
import type { CanvasRule, FontShape, PictureShape } from '../mock/layout/shapes';
import type { Picture, PrefabNode, Resource, SavedAsset } from '../prefabs/model';

/** At `/project.json`. */
export interface ProjectData {
  readonly name: string;
  /** Of the npm package, which is also that of the page's mock. */
  readonly version: string;
  /** How a stack frame's path begins if it is in the package's own code. */
  readonly libraryFolders: readonly string[];
  readonly canvas: CanvasRule;
  /** The key of each prefab that a game can load. */
  readonly keys: readonly string[];
  /** Why the canvas is the default one, or there are no keys. */
  readonly problem?: string;
}

export interface PictureData extends PictureShape {
  readonly file: string;
  /** Left out if the page cannot show it. */
  readonly url?: string;
  /** Why not, as the end of a sentence about the file. */
  readonly excuse?: string;
}

/** At `/fonts/<guid>`. */
export interface FontData {
  readonly metrics: Omit<FontShape, 'advanceOf'>;
  /** By code point. */
  readonly advances: Readonly<Record<number, number | undefined>>;
  /** Of its outlines, if the project has them. */
  readonly url?: string;
}

/** At `/assets/<key>`: what a game gets when it loads that key. */
export interface AssetData {
  readonly prefab?: PrefabNode;
  readonly picture?: Picture;
  /**
   * The files that are neither, text files only at `/texts/<key>`. At `/referred/<guid>`, the file of any kind that has
   * that GUID.
   */
  readonly others?: readonly SavedAsset[];
  /** What is at or under the key in the Resources folders. */
  readonly resources?: readonly Resource[];
  /** By GUID for a prefab's, and by file for the key's own. */
  readonly pictures: Readonly<Record<string, PictureData>>;
  readonly problem?: string;
}
