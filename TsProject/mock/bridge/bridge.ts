import type { AssetLibrary } from '../engine/asset-library';
import { AssetBridge } from './assets';
import { Channel } from './channel';
import { ControlBridge } from './controls';
import { DeviceBridge } from './device';
import { StorageBridge } from './storage';
import { UiBridge } from './ui';

/** `Bridge.cs`: the package's C# half, as the runtime sees it. */
export class Bridge {
  readonly $channel = new Channel();
  readonly Assets: AssetBridge;
  readonly Controls = new ControlBridge(this.$channel);
  readonly Device = new DeviceBridge();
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
