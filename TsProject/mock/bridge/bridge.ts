import { Signal } from '../../runtime/unity/signals';
import type { AssetLibrary } from '../engine/asset-library';
import { AssetBridge } from './assets';
import { Channel } from './channel';
import { ControlBridge } from './controls';
import { DeviceBridge } from './device';
import { ObjectBridge } from './objects';
import { SocketBridge } from './sockets';
import { StorageBridge } from './storage';
import { UiBridge } from './ui';

/** Polls before each frame, as `Session.cs` does. */
class PollingChannel extends Channel {
  constructor(private readonly poll: () => void) {
    super();
  }

  override send(...signal: Parameters<Channel['send']>): boolean {
    if (signal[0] === Signal.Frame) this.poll();
    return super.send(...signal);
  }
}

/** `Bridge.cs`: the package's C# half, as the runtime sees it. */
export class Bridge {
  readonly $channel: Channel = new PollingChannel(() => this.Objects.$poll());
  readonly Assets: AssetBridge;
  readonly Controls = new ControlBridge(this.$channel);
  readonly Device = new DeviceBridge();
  readonly Objects = new ObjectBridge(this.$channel);
  readonly Sockets = new SocketBridge(this.$channel);
  readonly Storage: StorageBridge;
  readonly Ui = new UiBridge();

  constructor(library: AssetLibrary, files: Map<string, string>) {
    this.Assets = new AssetBridge(this.$channel, library);
    this.Storage = new StorageBridge(files);
  }

  Release(id: number): void {
    this.$channel.release(id);
  }
}
