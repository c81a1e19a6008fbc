// Runs in Node, and is bundled for QuickJS.
import { Touch } from '../../TsProject/mock/driver/touch';
import { MockUnity } from '../../TsProject/mock/driver/unity';
import { prepare } from './suite';

const MOST_FRAMES = 2000;

/** What a case needs that no script can do in Unity. `Hands.cs` is the same for PuerTS. */
class Hands extends MockUnity {
  isMock = true;
  /** The finger's latest move. No frame runs until it is over. */
  moving;
  finger;
  Heard = '';
  /** Ends the latest Task. */
  source;

  get OpenIds() {
    return this.counts.handles;
  }

  AddSprite(key) {
    this.addPicture(key);
  }

  AddClip(key) {
    this.addSound(key);
  }

  ServeEcho(status) {
    const address = 'http://127.0.0.1';
    this.answerHttp(({ method, url, headers, bytes }) => ({
      status,
      headers: { 'X-Heard': `${method} ${url.slice(address.length)} ${headers['x-token'] ?? ''}`.trim() },
      body: bytes,
    }));
    return `${address}/`;
  }

  AddState(_animator, name, seconds) {
    this.setAnimatorStates({ ...this.device.animatorStates, [name]: seconds });
  }

  Press(target) {
    this.finger = new Touch(this.player, target, target.transform.position, () => target);
    return (this.moving = this.finger.land());
  }

  MoveBy(x, y) {
    return (this.moving = this.finger.moveBy(x, y));
  }

  Lift() {
    return (this.moving = this.finger.lift());
  }

  Enter(control, property, text) {
    const value = property === 'text' ? text : JSON.parse(text);
    this.moving = this.player.dispatch(() => (control[property] = value));
  }

  Send(name, json) {
    this.csharp.sendJson(name, json);
  }

  Subscribe(name) {
    this.csharp.subscribe(name, (payload) => (this.Heard += `[${JSON.stringify(payload) ?? ''}]`));
  }

  StartTask() {
    return (this.source = this.csharp.task()).task;
  }

  StartPlainTask() {
    const source = this.csharp.task();
    this.source = { ...source, resolve: () => source.resolve() };
    return source.task;
  }

  ResolveTask(result) {
    this.source.resolve(result);
  }

  FaultTask(message) {
    this.source.fault(message, 'TimeoutException');
  }

  CancelTask() {
    this.source.cancel();
  }

  raiseAlarm(promise, reason) {
    // Keeps Node's own alarm from failing the run.
    promise.catch(() => undefined);
    this.player.bridge.$channel.slot.rejected(reason, promise);
  }
}

export async function runCase(name, drainJobs = globalThis.drainJobs) {
  const unity = new Hands({ prefabs: () => undefined, drainJobs });
  // As in a release, errors go to `onError` alone, where they are checked.
  unity.mockClass('UnityEngine.Debug', { statics: { isDebugBuild: false } });
  const trial = prepare(name, unity);
  await unity.boot(trial.definition);
  trial.begin();
  for (let frame = 0; frame < MOST_FRAMES && trial.outcome === ''; frame++) {
    for (let waitedFor; waitedFor !== unity.moving; await drainJobs()) await (waitedFor = unity.moving);
    await unity.frames(1);
  }
  if (trial.outcome !== 'passed') throw new Error(trial.outcome || 'It never ended.');
  await unity.dispose();
}
