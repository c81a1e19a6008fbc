import { basename, extname } from 'node:path';
import { isTextAsset } from '../../prefabs/other-assets';

const CODE = /\.(?:[cm]?[jt]sx?|json)$/i;
const ASSET = /\.(?:prefab|png|jpe?g|gif|bmp|psd|tga|tiff?|exr|[ot]tf|spriteatlas(?:v2)?)$/i;
const DECLARATION = /\.(?:prefab|asset|meta|cs|proto|[ct]sv|d\.ts)$/i;
/** Text files elsewhere, such as a server's saves, change all the time and are no assets. */
const AMONG_ASSETS = /[\\/](?:Assets|Packages)[\\/]/;
const MANIFEST = /^(?:package|manifest|tsconfig.*)\.json$/;

/** A prefab, a picture or a font, which a game loads as it runs. */
export function isAsset(path: string): boolean {
  return ASSET.test(path);
}

/** Whether generated code may depend on it. A folder that is moved away is reported without its files. */
export function feedsGenerators(path: string): boolean {
  return DECLARATION.test(path) || MANIFEST.test(basename(path)) || extname(path) === '';
}

/** Whether the preview's view of the project may depend on it. */
export function changesProject(path: string): boolean {
  return isAsset(path) || isTextAmongAssets(path) || feedsGenerators(path);
}

/** False for an editor's backup and swap files, for instance. */
export function isSource(path: string): boolean {
  return CODE.test(path) || isAsset(path) || isTextAmongAssets(path) || DECLARATION.test(path);
}

function isTextAmongAssets(path: string): boolean {
  return isTextAsset(path) && AMONG_ASSETS.test(path);
}
