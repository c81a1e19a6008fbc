import {
  FAULT_SOURCES,
  type FaultsMessage,
  type LogLevel,
  type ServerMessage,
} from '../dev-protocol/messages';
import { DevLink } from './dev-link';
import { byId } from './dom';
import { Display } from './draw/display';
import { Fonts } from './draw/fonts';
import { Sprites } from './draw/sprites';
import { Keyboard } from './input/keyboard';
import { Pointer } from './input/pointer';
import { Inspector, isForInspector } from './inspector/inspector';
import { DeviceFrame } from './page/device-frame';
import { withoutPageFrames } from './page/error-text';
import { showNotes } from './page/notes';
import { Problems } from './page/problems';
import { setUpToolbar, showConnection, showKeys, SHOWN_PREFAB } from './page/toolbar';
import { browserPlatform, fetchProject, RemoteAssets } from './platform';
import { PlayedGame } from './played-game';
import { PreviewUnity } from './preview-unity';
import type { Subject } from './subject';
import { UserMocks } from './user-mocks';
import { Viewer } from './viewer/viewer';
import type { ProjectData } from '../dev-protocol/site-data';

/** Joins the mock to the page and to the dev server. */
export class Preview {
  private readonly sprites = new Sprites();
  private readonly fonts = new Fonts();
  private readonly assets = new RemoteAssets(
    this.sprites,
    this.fonts,
    SHOWN_PREFAB === null ? 'assets' : 'viewed',
  );
  private readonly unity = new PreviewUnity(browserPlatform(this.assets, () => this.project.canvas));
  private readonly display = new Display(byId('screen'), this.sprites, this.fonts);
  private readonly keyboard = new Keyboard(byId('keyboard', 'textarea'), this.unity, this.display);
  private readonly inspector = new Inspector(this.unity);
  private readonly mocks = new UserMocks();
  private readonly problems: Problems;
  private readonly subject: Subject;
  private link!: DevLink;
  /** How many traces have yet to come back from the server, and how many of those are of older code. */
  private traces = { away: 0, stale: 0 };

  constructor(private project: ProjectData) {
    const { unity, assets } = this;
    this.problems = new Problems(project.libraryFolders);
    const frame = new DeviceFrame(unity, project);
    this.subject =
      SHOWN_PREFAB === null
        ? new PlayedGame(unity, assets, () => this.forgetErrors())
        : new Viewer(SHOWN_PREFAB, { unity, assets, frame });
  }

  async start(): Promise<void> {
    const { unity, project } = this;
    setUpToolbar(unity, project);
    new Pointer(byId('screen'), unity, this.display).listen();
    if (this.subject.runsCode) this.problems.setFault('mocks', await this.mocks.load(unity));

    const link = (this.link = new DevLink({
      onMessage: (message) => this.receive(message),
      onConnection: (isOpen) => this.follow(isOpen),
    }));
    this.inspector.start((message) => link.send(message));
    unity.redirectLogs((level, text) => this.trace(level, text));
    for (let last = await nextFrame(); ;) {
      const now = await nextFrame();
      await unity.inTurn(() => this.runFrame((now - last) / 1000));
      for (const error of unity.takeErrors()) this.trace('error', withoutPageFrames(error));
      last = now;
    }
  }

  private async runFrame(seconds: number): Promise<void> {
    const { unity, display } = this;
    await this.subject.runFrame(seconds);
    display.draw(unity.screen);
    this.keyboard.follow(unity.hasQuit ? undefined : display.focused);
    this.problems.setOutcome(this.subject.outcome);
    showNotes(byId('placeholders', 'details'), 'Placeholders for pictures', this.sprites.takeExcuses());
  }

  /** Files and settings may change unseen while the server is away. */
  private follow(isConnected: boolean): void {
    showConnection(isConnected);
    this.traces = { away: 0, stale: 0 };
    if (!isConnected) {
      this.subject.onServerAway();
      return;
    }
    this.inspector.onConnected();
    void this.unity.inTurn(() => this.refreshProject());
  }

  /** Another project, or another version of the package, needs a page of its own. */
  private async refreshProject(): Promise<void> {
    const { name, version } = this.project;
    this.project = await fetchProject();
    if (this.project.name !== name || this.project.version !== version) location.reload();
    this.unity.setScreenSize(this.unity.screen.width, this.unity.screen.height);
    this.problems.setFault('project', this.project.problem);
    showKeys(this.project.keys);
    this.subject.onProjectChange();
    await this.mocks.restartIfMended();
  }

  private receive(message: ServerMessage): void {
    if (isForInspector(message)) {
      this.inspector.receive(message);
      return;
    }
    if (message.type === 'bundle') this.subject.takeBundle(message);
    else if (message.type === 'faults') this.showFaults(message);
    else if (message.type === 'trace') this.showTrace(message.level, message.text);
    else if (message.type === 'files')
      void this.unity.inTurn(() =>
        message.changesProject ? this.refreshProject() : this.mocks.restartIfMended(),
      );
  }

  private showFaults({ faults }: FaultsMessage): void {
    if (this.subject.runsCode)
      for (const source of FAULT_SOURCES) this.problems.setFault(source, faults[source]);
  }

  private trace(level: LogLevel, text: string): void {
    this.traces.away++;
    this.link.trace(level, text);
  }

  private showTrace(level: LogLevel, text: string): void {
    this.inspector.log.add(level, text);
    this.traces.away--;
    if (this.traces.stale > 0) this.traces.stale--;
    else if (level === 'error' && this.subject.runsCode) this.problems.addError(text);
  }

  private forgetErrors(): void {
    for (const error of this.unity.takeErrors()) this.trace('error', withoutPageFrames(error));
    this.traces.stale = this.traces.away;
    this.problems.clearErrors();
  }
}

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}
