import type { ProjectShapes } from '../mock/layout/shapes';
import type { Platform } from '../mock/player';
import type { Fonts } from './draw/fonts';
import type { Sprites } from './draw/sprites';
import type { AssetData, ProjectData } from '../dev-protocol/site-data';
import { fetchNow } from './fetching';

export async function fetchProject(): Promise<ProjectData> {
  return (await (await fetch('/project.json')).json()) as ProjectData;
}

type Route = 'assets' | 'viewed' | 'texts' | 'referred';

interface Fetched {
  readonly route: Route;
  readonly key: string;
  readonly asset: AssetData;
}

/** The project's assets, from the dev server. */
export class RemoteAssets {
  private readonly known = new Map<string, Fetched>();

  /** By `assets`, a key finds what a game could load. By `viewed`, it finds any prefab that has it. */
  constructor(
    private readonly sprites: Sprites,
    private readonly fonts: Fonts,
    private readonly keyRoute: 'assets' | 'viewed',
  ) {}

  /** By its key, or by the GUID that a reference has. */
  at(key: string, route: Route = this.keyRoute): AssetData {
    const path = `${route}/${key}`;
    const known = this.known.get(path)?.asset;
    const asset = known && known.problem === undefined ? known : fetchAsset(route, key);
    this.known.set(path, { route, key, asset });
    if (asset.problem !== undefined) throw new Error(asset.problem);
    this.sprites.add(asset.pictures);
    return asset;
  }

  /** Whether a text file that was asked for has changed since, or come, or gone. */
  hasOutdatedText(): boolean {
    return [...this.known.values()]
      .filter(({ route, asset }) => route === 'texts' || asset.others?.[0]?.text !== undefined)
      .some(({ route, key, asset }) => textsOf(asset) !== textsOf(fetchAsset(route, key)));
  }

  forget(): void {
    this.known.clear();
    this.sprites.forget();
    this.fonts.forget();
  }

  /** `canvas` gives the project's setting as it is now. */
  shapes(canvas: () => ProjectData['canvas']): ProjectShapes {
    return {
      get canvas() {
        return canvas();
      },
      picture: (source) => this.sprites.pictureOf(source),
      font: ({ guid }) => this.fonts.shapeOf(guid),
    };
  }
}

function fetchAsset(route: Route, key: string): AssetData {
  return (fetchNow(route, key) as AssetData | undefined) ?? { pictures: {} };
}

function textsOf({ others = [] }: AssetData): string {
  return JSON.stringify(others.flatMap(({ text }) => text ?? []));
}

export function browserPlatform(assets: RemoteAssets, canvas: () => ProjectData['canvas']): Platform {
  // A message is the soonest task that a page can queue, and promise jobs run before any task.
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  return {
    prefabs: (key) => assets.at(key).prefab,
    pictures: (key) => assets.at(key).picture,
    others: (key, wantsText) => assets.at(key, wantsText ? 'texts' : undefined).others ?? [],
    resources: (path) => assets.at(path).resources ?? [],
    referred: (guid) => assets.at(guid, 'referred').others?.[0],
    shapes: assets.shapes(canvas),
    WebSocket,
    drainJobs: () => new Promise((resolve) => port2.postMessage(waiting.push(resolve))),
    watchRejections(report) {
      window.onunhandledrejection = (event) => {
        event.preventDefault();
        report(event.reason, event.promise);
      };
      // A browser may report a rejection tasks later, so the watch never ends.
      return () => undefined;
    },
  };
}
