import { CsObject, csEnum } from '../interop/strict';
import { Int, Str } from '../interop/values';
import type { SceneMock } from '../device';
import { perWorld, world } from '../world';
import { library, PendingLoad } from './asset-library';
import { AsyncOperation } from './async-operation';
import { defineStaticEvent } from './cs-events';

const UNLOAD_FRAMES = 4;

export const LoadSceneMode = csEnum('UnityEngine.SceneManagement.LoadSceneMode', { Single: 0, Additive: 1 });

/** A scene from the start of its load to the end of its unload. */
interface OpenScene {
  readonly name: string;
  /** Set while it is loaded. */
  stop?: () => void;
}

export class Scene extends CsObject {
  constructor(private readonly $open: OpenScene | undefined) {
    super();
  }

  get name(): string | null {
    return this.$open?.name ?? null;
  }

  get isLoaded(): boolean {
    return this.$open?.stop !== undefined;
  }

  IsValid(): boolean {
    return this.$open !== undefined;
  }
}

const scenes = perWorld(() => new Set<OpenScene>());
const find = (name: string): OpenScene | undefined => [...scenes()].find((scene) => scene.name === name);

/** As in Unity, a scene that is loaded twice is there twice. */
export class SceneManager extends CsObject {
  private static readonly $sceneLoaded = defineStaticEvent<[Scene, mode: number]>(this, 'sceneLoaded');
  private static readonly $sceneUnloaded = defineStaticEvent<[Scene]>(this, 'sceneUnloaded');

  /** The scene that holds the Stage Host. */
  static GetActiveScene(): Scene {
    return new Scene({ name: 'Main', stop: () => undefined });
  }

  static GetSceneByName(name: string): Scene {
    return new Scene(find(Str.take(name, 'SceneManager.GetSceneByName')));
  }

  static LoadSceneAsync(name: string, mode: number): AsyncOperation | null {
    if (Int.take(mode, 'SceneManager.LoadSceneAsync') !== LoadSceneMode.Additive)
      throw new Error('The mock loads scenes additively only.');
    const start = world().device.scenes.get(name);
    if (!start) {
      world().device.errors.push(`The scene '${name}' is not mocked. Add it with unity.mockScene.`);
      return null;
    }
    if (library().conditions.failures.has(name)) return null;
    const scene: OpenScene = { name };
    const load = new PendingLoad(library(), name, Scene);
    scenes().add(scene);
    return new AsyncOperation(
      (seconds) => load.advance(seconds),
      () => {
        scene.stop = run(start());
        SceneManager.$sceneLoaded(new Scene(scene), mode);
      },
    );
  }

  static UnloadSceneAsync(name: string): AsyncOperation {
    const scene = find(name);
    if (!scene?.stop) throw new Error(`ArgumentException: the scene '${name}' is not loaded.`);
    // Several frames, so that a game which does not wait for it fails here too.
    let frames = 0;
    let waited = 0;
    const length = library().conditions.unloadSeconds.get(name) ?? 0;
    return new AsyncOperation(
      (seconds) => Math.min(++frames / UNLOAD_FRAMES, (waited += seconds) < length ? waited / length : 1),
      () => {
        if (!scenes().delete(scene)) return;
        scene.stop?.();
        SceneManager.$sceneUnloaded(new Scene({ name }));
      },
    );
  }
}

/** Gives the function that stops it. */
function run(mock: SceneMock): () => void {
  const update = (): void => mock.update?.(world().time.delta);
  world().lateUpdates.add(update);
  return () => {
    world().lateUpdates.delete(update);
    mock.unload?.();
  };
}
