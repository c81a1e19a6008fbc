import { readFile } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { build, type BuildFailure, type BuildOptions } from 'esbuild';
import { DEFAULT_CANVAS } from '../../mock/layout/scaler';
import { canvasOf } from '../../mock/node/shapes';
import { badSetting, readSettings } from '../../prefabs/settings';
import type { ProjectData } from '../../dev-protocol/site-data';
import { PACKAGE_ROOT, PACKAGE_VERSION, RUNS_FROM_SOURCE } from '../installation';
import type { Config } from '../config';
import { PreviewAssets, problemOf, type Served } from './preview-assets';

/** All that the dev server serves. No path of a request is ever a path on the disk. */
export interface PreviewSite {
  /** `pathname` is still percent-encoded. */
  serve(pathname: string): Promise<Served | undefined>;
  /** Takes note that files of the Unity project were saved, added or deleted. */
  update(changedPaths: readonly string[]): void;
}

const PAGE_FOLDER = join(__dirname, '../../preview');
const SCRIPT = 'text/javascript; charset=utf-8';

export function createPreviewSite(initial: Config): PreviewSite {
  let config = initial;
  const assets = new PreviewAssets(config.project);
  const page = (file: string, type: string) => async () => ({
    type: `${type}; charset=utf-8`,
    body: await readFile(join(PAGE_FOLDER, file)),
  });
  const routes = new Map<string, () => Served | Promise<Served>>([
    ['/', page('index.html', 'text/html')],
    ['/style.css', page('style.css', 'text/css')],
    ['/inspector.css', page('inspector.css', 'text/css')],
    ['/main.js', () => bundle({ entryPoints: [join(PAGE_FOLDER, 'main')] })],
    ['/mocks.js', () => bundleMocks(config)],
    ['/project.json', () => json(describeProject(config, assets))],
  ]);
  /** Each takes the one name that follows it in the path. */
  const lookUps = new Map<string, (name: string) => object | null>([
    ['assets', (key) => assets.describe(key)],
    ['texts', (key) => assets.describeWithText(key)],
    ['viewed', (key) => assets.describeViewed(key)],
    ['referred', (guid) => assets.describeReferred(guid)],
    ['fonts', (guid) => assets.font(guid) ?? null],
  ]);
  return {
    async serve(pathname) {
      const route = routes.get(pathname);
      if (route) return route();
      const [, folder = '', name = ''] = /^\/(\w+)\/([^/]+)$/.exec(pathname) ?? [];
      const lookUp = lookUps.get(folder);
      return lookUp ? json(lookUp(unescape(name))) : assets.file(pathname);
    },
    update(changedPaths) {
      assets.update(changedPaths);
      if (changedPaths.includes(join(config.project, 'package.json')))
        config = { ...config, settings: readSettings(config.project) };
    },
  };
}

function json(data: object | null): Served {
  return { type: 'application/json', body: JSON.stringify(data) };
}

async function bundle(options: BuildOptions): Promise<Served> {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    format: 'esm',
    conditions: RUNS_FROM_SOURCE ? ['puerstage-source'] : [],
    logLevel: 'silent',
    write: false,
  });
  return { type: SCRIPT, body: outputFiles[0]?.text ?? '' };
}

/** A module that cannot be built becomes one that throws, which the page shows. */
async function bundleMocks({ project, settings: { mocks } }: Config): Promise<Served> {
  const throwing = (problem: string): Served => ({
    type: SCRIPT,
    body: `throw new Error(${JSON.stringify(problem)});`,
  });
  if (mocks === undefined) return { type: SCRIPT, body: 'export default () => {};' };
  if (typeof mocks !== 'string')
    return throwing(badSetting('puerstage.mocks', 'It must be the path of a .ts file.').message);
  const contents = `export { default } from ${JSON.stringify(resolve(project, mocks))};`;
  try {
    return await bundle({ stdin: { contents, resolveDir: project }, absWorkingDir: project });
  } catch (failure) {
    const advice = `It needs a default export, and may import only types from 'puerstage/mock'.`;
    return throwing(
      `${mocks} cannot be built for a browser. ${advice}\n${(failure as BuildFailure).message}`,
    );
  }
}

function describeProject({ project, settings }: Config, assets: PreviewAssets): ProjectData {
  const libraryFolders = (RUNS_FROM_SOURCE ? ['TsProject/runtime', 'TsProject/server'] : ['dist'])
    .map((folder) => join(PACKAGE_ROOT, folder))
    .flatMap((folder) => [folder, relative(project, folder)])
    .map((folder) => `${folder.replaceAll('\\', '/')}/`);
  const identity = { name: basename(project), version: PACKAGE_VERSION, libraryFolders };
  const problems: string[] = [];
  const attempt = <T>(read: () => T, fallback: T): T => {
    try {
      return read();
    } catch (thrown) {
      problems.push(problemOf(thrown));
      return fallback;
    }
  };
  const canvas = attempt(() => canvasOf(settings.previewCanvas), DEFAULT_CANVAS);
  const keys = attempt(() => assets.keys(), []);
  return { ...identity, canvas, keys, problem: problems[0] };
}
