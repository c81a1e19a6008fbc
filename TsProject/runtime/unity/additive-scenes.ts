import { Cancelled } from '../core/errors';
import type { Scope } from '../core/scope';
import type { Services, Token } from '../core/services';
import type { Progress } from '../scenes/view';
import { isReloading } from './launch';

/** One load of a Unity scene, shared by all who want it. */
interface SharedScene {
  readonly holders: Set<{ readonly progress: Progress | undefined }>;
  /** Never rejects, and is unset once the load is over. */
  loading?: Promise<unknown>;
  readonly loaded: Promise<void>;
}

/** Keeps Unity scenes loaded additively, each until the last scope that holds it ends. */
export class AdditiveScenes {
  private readonly held = new Map<string, SharedScene>();
  private readonly leaving = new Map<string, Promise<void>>();

  constructor(private readonly services: Services) {}

  /** `name` is that of a scene in the build. If it is on its way out, this waits and then loads it afresh. */
  async load(name: string, scope: Scope, progress?: Progress): Promise<void> {
    if (scope.isEnded || this.services.scope.isEnded) throw new Cancelled();
    while (this.leaving.has(name)) await scope.wait(this.leaving.get(name) as Promise<void>);
    const scene = this.held.get(name) ?? this.start(name);
    const holder = { progress };
    scene.holders.add(holder);
    scope.add(() => {
      scene.holders.delete(holder);
      return scene.holders.size === 0 ? this.release(name, scene) : undefined;
    });
    await scope.wait(scene.loaded);
  }

  private start(name: string): SharedScene {
    const holders: SharedScene['holders'] = new Set();
    const scene: SharedScene = { holders, loaded: this.bringIn(name, holders) };
    const finish = (): void => (scene.loading = undefined);
    scene.loading = scene.loaded.then(finish, () => {
      finish();
      // Whoever asks next tries afresh.
      this.held.delete(name);
    });
    this.held.set(name, scene);
    return scene;
  }

  private async bringIn(name: string, holders: SharedScene['holders']): Promise<void> {
    const { SceneManager, LoadSceneMode } = CS.UnityEngine.SceneManagement;
    // It may be there or on its way already: left by a hot reload, or open in the editor.
    const find = (): CS.UnityEngine.SceneManagement.Scene => SceneManager.GetSceneByName(name);
    while (find().IsValid() && !find().isLoaded) await this.nextFrame();
    if (find().isLoaded) return;
    const load = SceneManager.LoadSceneAsync(
      name,
      LoadSceneMode.Additive,
    ) as CS.UnityEngine.AsyncOperation | null;
    if (!load)
      throw new Error(`The Unity scene '${name}' could not be loaded. Is it in the build's scene list?`);
    while (!load.isDone) {
      for (const { progress } of holders) progress?.(load.progress);
      await this.nextFrame();
    }
  }

  private release(name: string, scene: SharedScene): Promise<void> | undefined {
    if (this.held.get(name) !== scene) return undefined;
    this.held.delete(name);
    // The next game finds it there, and takes it over.
    if (isReloading()) return undefined;
    const gone = this.takeOut(name, scene).finally(() => this.leaving.delete(name));
    this.leaving.set(name, gone);
    return gone;
  }

  private async takeOut(name: string, { loading }: SharedScene): Promise<void> {
    const { SceneManager } = CS.UnityEngine.SceneManagement;
    // Unity cannot cancel a load.
    if (loading) await loading;
    if (!SceneManager.GetSceneByName(name).isLoaded) return;
    const unload = SceneManager.UnloadSceneAsync(name) as CS.UnityEngine.AsyncOperation | null;
    while (unload && !unload.isDone) await this.nextFrame();
  }

  private nextFrame(): Promise<void> {
    return this.services.clock.nextFrame(this.services.scope);
  }
}

/** Unity's own scenes: `get(UnityScenes).load(name, scope, progress)`. */
export const UnityScenes: Token<AdditiveScenes> = {
  name: 'Unity scenes',
  create: (services) => new AdditiveScenes(services),
};
