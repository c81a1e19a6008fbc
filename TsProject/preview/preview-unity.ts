import type { LogLevel } from '../dev-protocol/messages';
import { Touch } from '../mock/driver/touch';
import { MockUnity } from '../mock/driver/unity';
import { GameObject } from '../mock/engine/objects';
import { Debug } from '../mock/engine/debug';
import { hitAt } from '../mock/engine/ui/raycast';
import { strictNamespace } from '../mock/interop/strict';
import type { ScreenSize } from '../mock/layout/scaler';
import type { Pair } from '../mock/layout/sizes';
import type { Platform } from '../mock/player';
import { describeThrown } from '../mock/world';
import { DevSignal } from '../runtime/unity/signals';
import { sendHttp } from './send-http';

/** The mock, with what a page needs that a test does not. */
export class PreviewUnity extends MockUnity {
  /** Hears of the back key before the game does. */
  onBack: (() => void) | undefined;
  /** Hears of a choice in the language menu before the game does. The pseudo-language has no tag. */
  onLanguage: ((tag: string | undefined) => void) | undefined;
  /** Hears of a hot reload before it begins. */
  onReload: (() => void) | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(platform: Platform) {
    super(platform);
    this.now = Date.now();
    this.answerHttp(sendHttp);
  }

  get screen(): ScreenSize {
    return this.device.screen;
  }

  /** In parts of the screen, from its bottom left. */
  get safeArea(): Readonly<Record<'x' | 'y' | 'width' | 'height', number>> {
    return this.device.safeArea;
  }

  override pressBack(options?: { settle?: boolean }): Promise<boolean> {
    this.onBack?.();
    return super.pressBack(options);
  }

  /** Runs frames, touches and reloads one at a time, as Unity's main thread does. */
  inTurn(work: () => unknown): Promise<unknown> {
    return (this.turn = this.turn
      .then(work)
      .catch((thrown: unknown) => Debug.LogError(describeThrown(thrown))));
  }

  /** Does something to a control, as Unity's input module would. */
  act(call: () => unknown): void {
    void this.inTurn(() => this.hasQuit || this.player.dispatch(call));
  }

  /** `position` is in pixels from the screen's bottom left. */
  touchAt(position: Pair): Touch {
    return new Touch(this.player, hitAt(position), position, hitAt);
  }

  /** Has `Send` stand in for the C# class through which a game reports to the inspector. */
  takeReports(Send: (text: string) => void): void {
    const name = 'PuerStage.Development.InspectorLine';
    this.addToTypes((types) => types.add(name, strictNamespace(name, { Send })));
  }

  /** As the C# client does when the inspector asks. */
  async askForReport(isFirst: boolean): Promise<void> {
    await this.player.signal(DevSignal.Inspect, Number(isFirst));
  }

  /** Has `hear` take the console's lines in place of `logs`, which does not tell warnings apart. */
  redirectLogs(hear: (level: LogLevel, text: string) => void): void {
    const writer = (level: LogLevel) => ({ value: (message: unknown) => hear(level, String(message)) });
    this.addToTypes((types) => {
      types.patch(Debug, 'Log', writer('info'));
      types.patch(Debug, 'LogWarning', writer('warning'));
    });
  }

  /** The prefab as its file is now. */
  readPrefab(key: string): GameObject {
    const { library } = this.player;
    library.forget();
    const asset = library.find(key, GameObject);
    if (!(asset instanceof GameObject)) throw new Error(`The project has no prefab with the key '${key}'.`);
    return asset;
  }
}
