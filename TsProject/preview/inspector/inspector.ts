import type { FromInspector, GamesMessage, RelayedMessage, ToInspector } from '../../dev-protocol/inspection';
import type { ServerMessage } from '../../dev-protocol/messages';
import type { InspectedSlot } from '../../runtime/unity/inspection/agent';
import { findSlot } from '../../runtime/unity/launch';
import { byId } from '../dom';
import type { PreviewUnity } from '../preview-unity';
import { InspectedGame } from './inspected-game';
import { Log } from './log';
import { LogPanel } from './log-panel';
import { Picker } from './picker';
import { RecordTool } from './recording/record-tool';
import { SectionPanels } from './section-panels';

const ASK_MILLISECONDS = 200;
/** A game that is paused, or busy, gets one question this often and not a heap of them. */
const REPEAT_MILLISECONDS = 1000;
const TYPES: readonly string[] = ['ask', 'relayed', 'games', 'saved'] satisfies ToInspector['type'][];

export function isForInspector(message: ServerMessage): message is ToInspector {
  return TYPES.includes(message.type);
}

/** The panels beside the device. They show the page's own game, or any other that the dev server has. */
export class Inspector {
  /** That of the page's own game. */
  readonly log = new Log();
  private readonly logPanel = new LogPanel(this.log);
  private readonly panels = new SectionPanels();
  private readonly choice = byId('inspected', 'select');
  private readonly picker: Picker;
  private readonly recordTool: RecordTool;
  private game = new InspectedGame(null, this.log);
  private nextAsk = 0;

  constructor(private readonly unity: PreviewUnity) {
    this.picker = new Picker(unity);
    this.recordTool = new RecordTool(unity);
  }

  /** Call it once the mock is installed, and before any bundle runs. */
  start(send: (message: FromInspector) => boolean): void {
    const { unity, choice } = this;
    unity.takeReports((text) => send({ type: 'report', text }));
    (findSlot() as InspectedSlot).isInspected = true;
    this.recordTool.start(send);
    choice.onchange = () => this.inspect(choice.value === '' ? null : Number(choice.value));
    setInterval(() => {
      this.logPanel.refresh();
      if (performance.now() < this.nextAsk) return;
      this.nextAsk = performance.now() + REPEAT_MILLISECONDS;
      send({ type: 'inspect', game: this.game.id, isFirst: !this.game.isKnown });
    }, ASK_MILLISECONDS);
  }

  /** Another server numbers its games afresh, and reports were lost meanwhile. */
  onConnected(): void {
    this.choice.value = '';
    this.inspect(null);
  }

  receive(message: ToInspector): void {
    if (message.type === 'ask') void this.unity.inTurn(() => this.unity.askForReport(message.isFirst));
    else if (message.type === 'games') this.list(message);
    else if (message.type === 'saved') this.recordTool.showSaved(message);
    else if (message.game === this.game.id) this.read(message);
  }

  private inspect(id: number | null): void {
    this.game = new InspectedGame(id, id === null ? this.log : new Log());
    this.nextAsk = 0;
    this.picker.setEnabled(id === null);
    this.logPanel.follow(this.game.log);
    this.panels.show(this.game.sections);
  }

  /** A game that has gone stays in the list while it is shown, since its last moments are of interest. */
  private list({ games }: GamesMessage): void {
    const { choice, game } = this;
    const options = games.map(({ id, label }) => new Option(`${label} #${id}`, `${id}`));
    if (game.id !== null && !games.some(({ id }) => id === game.id))
      options.push(new Option(`#${game.id} (disconnected)`, `${game.id}`));
    choice.replaceChildren(new Option('This preview', ''), ...options);
    choice.value = `${game.id ?? ''}`;
  }

  private read({ kind, text }: RelayedMessage): void {
    const { game } = this;
    if (kind !== 'report') {
      game.log.add(kind, text);
      return;
    }
    const before = game.sections;
    try {
      game.read(text);
      if (game.sections !== before) this.panels.show(game.sections);
      this.picker.show(game.sections, game.log);
    } catch {
      // As when another page was reading this game already, and this one joined within a line.
      game.log.add('warning', 'A report from the game could not be read.');
      game.forget();
    }
    if (text.endsWith('\n')) this.nextAsk = 0;
  }
}
