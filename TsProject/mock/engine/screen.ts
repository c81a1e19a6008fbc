import { csEnum, CsObject } from '../interop/strict';
import { declareFields, Struct } from '../interop/struct';
import { Bool, Int } from '../interop/values';
import { world } from '../world';
import { defineConstants, defineSettings } from './settings';
import { Rect } from './structs';

export const ScreenOrientation = csEnum('UnityEngine.ScreenOrientation', {
  Portrait: 1,
  PortraitUpsideDown: 2,
  LandscapeLeft: 3,
  LandscapeRight: 4,
  AutoRotation: 5,
});

export const FullScreenMode = csEnum('UnityEngine.FullScreenMode', {
  ...{ ExclusiveFullScreen: 0, FullScreenWindow: 1, MaximizedWindow: 2, Windowed: 3 },
});

export const CursorLockMode = csEnum('UnityEngine.CursorLockMode', { None: 0, Locked: 1, Confined: 2 });

export class Cursor extends CsObject {
  static {
    defineSettings(this, { visible: [Bool, true], lockState: [Int, CursorLockMode.None] });
  }
}

export class Resolution extends Struct {
  static {
    declareFields(this, 'width', 'height', 'refreshRate');
  }

  constructor(...values: number[]) {
    super(values);
  }
}

export class SleepTimeout extends CsObject {
  static {
    defineConstants(this, { NeverSleep: -1, SystemSetting: -2 });
  }
}

export class Screen extends CsObject {
  declare static $orientation: number;

  static {
    defineConstants(this, { dpi: 420 });
    defineSettings(this, {
      sleepTimeout: [Int, -2],
      fullScreen: [Bool, true],
      fullScreenMode: [Int, FullScreenMode.FullScreenWindow],
      ...{ autorotateToPortrait: [Bool, true], autorotateToPortraitUpsideDown: [Bool, true] },
      ...{ autorotateToLandscapeLeft: [Bool, true], autorotateToLandscapeRight: [Bool, true] },
      $orientation: [Int, ScreenOrientation.AutoRotation],
    });
  }

  /** Setting it does not turn the screen: a test does that, with `setScreenSize`. */
  static get orientation(): number {
    if (Screen.$orientation !== ScreenOrientation.AutoRotation) return Screen.$orientation;
    return Screen.width > Screen.height ? ScreenOrientation.LandscapeLeft : ScreenOrientation.Portrait;
  }

  static set orientation(orientation: number) {
    Screen.$orientation = Int.take(orientation, 'Screen.orientation');
  }

  static get width(): number {
    return world().device.screen.width;
  }

  static get height(): number {
    return world().device.screen.height;
  }

  static get currentResolution(): Resolution {
    return new Resolution(Screen.width, Screen.height, 60);
  }

  static get safeArea(): Rect {
    const { x, y, width, height } = world().device.safeArea;
    return new Rect(x * Screen.width, y * Screen.height, width * Screen.width, height * Screen.height);
  }
}
