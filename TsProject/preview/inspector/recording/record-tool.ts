import type { SavedMessage, SaveMessage } from '../../../dev-protocol/inspection';
import { MOST_MESSAGE_BYTES } from '../../../dev-protocol/messages';
import type { Step } from '../../../dev-protocol/recording';
import { hitAt } from '../../../mock/engine/ui/raycast';
import { byId } from '../../dom';
import { isDrag, pixelOf } from '../../input/aim';
import type { PreviewUnity } from '../../preview-unity';
import { Recorder } from './recorder';

/** It is set across the reload with which a recording begins. */
const STORAGE_KEY = 'puerstage-recording';
const LOOK_MILLISECONDS = 100;
const RELOADED =
  'The recording stopped at a hot reload, which a test cannot replay. It was made before that change, so its test may fail now.';
const PSEUDO_LANGUAGE =
  'The recording stopped at the pseudo-language, which a test cannot show. It has all that you did before.';

/** The Record button. A test begins with the game, so a recording does too. */
export class RecordTool {
  /** Once something has happened that no test can replay, the steps until then. */
  private stoppedSteps: Step[] | undefined;

  constructor(private readonly unity: PreviewUnity) {}

  start(send: (message: SaveMessage) => boolean): void {
    const { unity } = this;
    const [button, form] = [byId('record', 'button'), byId('recording', 'form')];
    // A press while the page was loading would have been lost.
    button.disabled = false;
    button.onclick = () => {
      sessionStorage.setItem(STORAGE_KEY, 'on');
      location.reload();
    };
    if (sessionStorage.getItem(STORAGE_KEY) === null) return;
    sessionStorage.removeItem(STORAGE_KEY);
    button.textContent = 'Record again';
    form.hidden = false;
    this.say('Recording.');

    const recorder = new Recorder(unity);
    listen(recorder, unity);
    unity.onLanguage = (tag) =>
      tag === undefined ? this.stop(recorder, PSEUDO_LANGUAGE) : recorder.chooseLanguage(tag);
    unity.onReload = () => this.stop(recorder, RELOADED);
    form.onsubmit = (event) => {
      event.preventDefault();
      void unity.inTurn(() => this.save(this.stoppedSteps ?? recorder.finish(), send));
    };
  }

  showSaved({ isSaved, text }: SavedMessage): void {
    this.say(isSaved ? `Saved ${text}` : `Not saved. ${text}`);
  }

  private stop(recorder: Recorder, reason: string): void {
    if (this.stoppedSteps) return;
    this.stoppedSteps = recorder.finish();
    byId('record-stop', 'output').value = reason;
    this.say('');
  }

  private save(steps: Step[], send: (message: SaveMessage) => boolean): void {
    const message = { type: 'save', recording: { title: byId('test-title', 'input').value, steps } } as const;
    if (new Blob([JSON.stringify(message)]).size > MOST_MESSAGE_BYTES)
      this.say('It is too long for one test.');
    else this.say(send(message) ? 'Saving.' : 'The dev server is away. Save again when it is back.');
  }

  private say(text: string): void {
    byId('recorded', 'output').value = text;
  }
}

/** Events are captured above the game's own listeners, so that the recorder's turn comes first. */
function listen(recorder: Recorder, unity: PreviewUnity): void {
  const inGame = <Name extends 'pointerdown' | 'pointermove' | 'pointerup' | 'wheel' | 'keydown'>(
    name: Name,
    hear: (event: DocumentEventMap[Name]) => void,
  ): void => {
    const isForGame = ({ target }: Event): boolean =>
      (target as Element).closest('#screen, #keyboard') !== null;
    const listener = (event: DocumentEventMap[Name]): void => {
      if (isForGame(event) && !byId('frame').classList.contains('picking'))
        void unity.inTurn(() => hear(event));
    };
    document.addEventListener(name, listener, { capture: true, passive: true });
  };

  let down: PointerEvent | undefined;
  let hasMoved = false;
  inGame('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    [down, hasMoved] = [event, false];
    recorder.land(hitAt(pixelOf(event, unity)));
  });
  inGame('pointermove', (event) => {
    if (down) hasMoved ||= isDrag(down, event);
  });
  inGame('pointerup', (event) => {
    if (!down || !event.isPrimary) return;
    const [from, to] = [pixelOf(down, unity), pixelOf(event, unity)];
    const distance = hasMoved ? { x: to.x - from.x, y: to.y - from.y } : undefined;
    recorder.lift((event.timeStamp - down.timeStamp) / 1000, distance);
    down = undefined;
  });
  inGame('wheel', (event) => recorder.turnWheel(hitAt(pixelOf(event, unity))));
  inGame('keydown', ({ key, isComposing }) =>
    key === 'Enter' && !isComposing ? recorder.pressEnter() : recorder.look(),
  );
  unity.onBack = () => recorder.pressBack();
  setInterval(() => void unity.inTurn(() => recorder.look()), LOOK_MILLISECONDS);
}
