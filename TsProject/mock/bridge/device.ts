import { Rect } from '../engine/structs';
import { world } from '../world';

/** `DeviceBridge.cs`. */
export class DeviceBridge {
  $takenLink = '';

  get SafeArea(): Rect {
    const { x, y, width, height } = world().device.safeArea;
    return new Rect(x, y, width, height);
  }

  TakeLaunchLink(): string {
    const link = world().launchLink;
    return link === this.$takenLink ? '' : (this.$takenLink = link);
  }
}
