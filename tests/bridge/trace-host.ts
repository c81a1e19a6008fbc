import { setImmediate } from 'node:timers/promises';
import { Touch } from '../../TsProject/mock/driver/touch';
import { MockUnity } from '../../TsProject/mock/driver/unity';
import { show, TracePlayer } from './trace-player';

const classOf = (name) => name.split('.').reduce((holder, part) => holder[part], CS);

/** What a trace needs that the bridge cannot do. `TraceHost.cs` is the same for C#. */
export class TraceHost extends MockUnity {
  #trace = new TracePlayer();
  #answer = true;
  #isHushed = false;
  #isLoaderBroken = false;
  #client;
  #received = [];

  constructor() {
    super({ prefabs: () => undefined, drainJobs: () => setImmediate() });
    this.player.bridge.$channel.slot.receive = (id, x, y, text) => {
      if (!this.#isHushed || y !== 0) this.#trace.hear(id, x, y, text);
      return this.#answer;
    };
    this.csharp.useAssetLoader({
      load: (key) => {
        if (this.#isLoaderBroken) this.Throw();
        return { asset: key, dispose: () => this.#trace.say(`disposed ${show(key)}`) };
      },
    });
  }

  async play(trace) {
    const played = await this.#trace.play(trace, [this, this.player.bridge], () => this.takeErrors());
    this.player.uninstall();
    return played;
  }

  // The script
  Answer = (answer) => void (this.#answer = answer);
  ShowFrames = () => void (this.#trace.showsFrames = true);
  Throw = () => {
    throw new Error('boom');
  };

  // The host and the device
  Frames = (count, seconds) => this.frames(count, seconds);
  Back = () => this.pressBack({ settle: false });
  Pause = (isPaused) => (isPaused ? this.pause() : this.resume());
  LowMemory = () => this.lowMemory();
  Shutdown = () => this.shutdown();
  StartReport = () => `${this.player.bridge.$start.state} ${this.player.bridge.$start.reason}`;
  LaunchWith = (link) => void (this.player.world.launchLink = link);
  OpenLink = (link) => this.openLink(link);
  MoveSafeArea = (...area) => this.setSafeArea(...area).then(() => this.frames(1));

  // Objects
  Type = (name) => puer.$typeof(classOf(name));
  Add = (node, type) => node.gameObject.AddComponent(this.Type(type));
  ScrollView = (name, parent, vertical) => {
    const { Ui } = this.player.bridge;
    const node = Ui.CreateNode(name, parent);
    const content = Ui.CreateNode('Content', node);
    return Object.assign(this.Add(node, 'UnityEngine.UI.ScrollRect'), {
      content,
      vertical,
      horizontal: !vertical,
      inertia: false,
    });
  };
  Copy = (node, parent) => CS.UnityEngine.Object.Instantiate(node, parent);
  Destroy = (node) => CS.UnityEngine.Object.Destroy(node);
  Set = (target, property, value) => void (target[property] = value);
  Vector = (x, y, z) =>
    z === undefined ? new CS.UnityEngine.Vector2(x, y) : new CS.UnityEngine.Vector3(x, y, z);
  Event = (...types) => {
    const { Events } = CS.UnityEngine;
    if (types.length === 0) return new Events.UnityEvent();
    return new (puer.$generic(Events[`UnityEvent$${types.length}`], ...types.map(classOf)))();
  };

  // Fingers
  Events = () => CS.UnityEngine.EventSystems.EventSystem.current;
  /** A trace's objects have no graphics, so the finger stays over the one that it pressed. */
  Press = async (node) => {
    const finger = new Touch(this.player, node, node.transform.position, () => node);
    await finger.land();
    return finger;
  };
  Move = (finger, x, y) => finger.moveBy(x, y);
  PlayerSets = (...change) => this.player.dispatch(() => this.Set(...change));
  Lift = (finger) => finger.lift();

  // Loads
  AddSprite = (key) => this.addPicture(key);
  Slow = (key, seconds) => void this.slowLoads(key, seconds);
  Fail = (key, reason) => void this.failLoads(key, reason);
  BreakLoader = () => void (this.#isLoaderBroken = true);
  AddScene = (name) => this.mockScene(name);
  HasScene = (name) => CS.UnityEngine.SceneManagement.SceneManager.GetSceneByName(name).isLoaded;
  AwaitScenes = async () => {
    this.#isHushed = true;
    await this.frames(20);
    this.#isHushed = false;
  };

  // The game's C#
  Tell = (name, json) => this.csharp.sendJson(name, json);
  Subscribe = (name) => void this.csharp.subscribe(name, (payload) => this.#hear(name, payload));
  SubscribeAndThrow = (name) => void this.csharp.subscribe(name, this.Throw);
  NewTask = () => this.csharp.task();
  TaskOf = (source) => source.task;
  Resolve = (source, result) => source.resolve(result);
  Fault = (source, message) => source.fault(message, 'TimeoutException');
  Cancel = (source) => source.cancel();
  NewOperation = (frames) => {
    const { time, lateUpdates } = this.player.world;
    const { operation, setProgress } = this.csharp.operation();
    const first = time.frame;
    const prepareFrame = () => setProgress(Math.min((time.frame + 1 - first) / frames, 1));
    lateUpdates.add(prepareFrame);
    prepareFrame();
    return operation;
  };

  // A server
  Serve = () => {
    const open = (_, client) => {
      this.#client = client;
      return { send: (frame) => this.#received.push([...frame].join()), close() {} };
    };
    this.useNetwork({ open });
    return 'ws://localhost';
  };
  Accept = () => void this.#client.onOpen();
  ServerSends = (byte) => void this.#client.onFrame(Uint8Array.of(byte));
  ServerCloses = () => void this.#client.onClose();
  ServerReceives = () => this.#received.shift();
  SendByte = (id, byte) => this.player.bridge.Sockets.Send(id, Uint8Array.of(byte));
  TakeBytes = () => new Uint8Array(this.player.bridge.Sockets.Take()).join();

  #hear(name, payload) {
    this.#trace.say(`heard ${show(name)} ${show(JSON.stringify(payload) ?? null)}`);
  }
}
