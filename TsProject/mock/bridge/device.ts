import { copyOf, Rect } from '../engine/structs';

/** `DeviceBridge.cs`. */
export class DeviceBridge {
  $safeArea = new Rect(0, 0, 1, 1);
  $launchLink = '';

  get SafeArea(): Rect {
    return copyOf(this.$safeArea);
  }

  TakeLaunchLink(): string {
    const link = this.$launchLink;
    this.$launchLink = '';
    return link;
  }
}
