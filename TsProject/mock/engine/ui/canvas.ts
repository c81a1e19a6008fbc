import { csEnum } from '../../interop/strict';
import { Bool, clamp, Float, Int } from '../../interop/values';
import { scaleFor } from '../../layout/scaler';
import type { CanvasRule } from '../../layout/shapes';
import { world } from '../../world';
import { Behaviour, UIBehaviour } from '../behaviour';
import { Camera } from '../camera';
import type { GameObject, Transform } from '../objects';
import { atLeast, defineProperties, reference, saved } from '../properties';
import { RectTransform } from '../rect-transform';
import { Rect, Vector2, Vector2Value, Vector3 } from '../structs';
import { defineWatched } from './layout-behaviour';

export const RenderMode = csEnum('UnityEngine.RenderMode', {
  ScreenSpaceOverlay: 0,
  ScreenSpaceCamera: 1,
  WorldSpace: 2,
});

/** The nearest canvas that is active and enabled. */
export function canvasOf(transform: Transform): Canvas | undefined {
  return canvasesAround(transform).find((canvas) => canvas.isActiveAndEnabled);
}

function canvasesAround(transform: Transform): Canvas[] {
  return transform.$lineage().flatMap(({ gameObject }) => gameObject.$find(Canvas) ?? []);
}

/** The root canvases that cover the screen. */
export function screenCanvases(): Canvas[] {
  const canvases: Canvas[] = [];
  for (const node of world().objects as Set<GameObject>) {
    const canvas = node.$isLive ? node.$find(Canvas) : undefined;
    if (canvas?.$coversScreen) canvases.push(canvas);
  }
  return canvases;
}

/** One that a camera draws is placed as an overlay is: a unit of the world is a pixel. */
export class Canvas extends Behaviour {
  /** Its own, which counts only while it is a root. */
  declare $renderMode: number;
  declare worldCamera: Camera | null;
  declare planeDistance: number;
  declare pixelPerfect: boolean;
  declare overrideSorting: boolean;
  declare sortingLayerID: number;
  declare sortingOrder: number;

  static {
    defineProperties(this, {
      $renderMode: saved(Int, 'm_RenderMode', RenderMode.WorldSpace),
      worldCamera: reference(Camera, 'm_Camera'),
      planeDistance: saved(Float, 'm_PlaneDistance', 100),
      pixelPerfect: saved(Bool, 'm_PixelPerfect', false),
      overrideSorting: saved(Bool, 'm_OverrideSorting', false),
      sortingLayerID: saved(Int, 'm_SortingLayerID', 0),
      // Unity keeps it in 16 bits.
      sortingOrder: saved(Int, 'm_SortingOrder', 0, (canvas, order) => {
        canvas.$state.sortingOrder = (order << 16) >> 16;
      }),
    });
  }

  static ForceUpdateCanvases(): void {
    world().layout.update();
  }

  get renderMode(): number {
    return this.rootCanvas.$renderMode;
  }

  set renderMode(mode: number) {
    this.$renderMode = Int.take(mode, 'Canvas.renderMode');
    this.$fitScreen();
  }

  get rootCanvas(): Canvas {
    return canvasesAround(this.transform).pop() ?? this;
  }

  get isRootCanvas(): boolean {
    return this.rootCanvas === this;
  }

  get scaleFactor(): number {
    return Math.fround(this.rootCanvas.$coversScreen ? (this.$scaler?.$scale ?? 1) : 1);
  }

  get referencePixelsPerUnit(): number {
    return this.$scaler?.referencePixelsPerUnit ?? 100;
  }

  get pixelRect(): Rect {
    const { width, height } = world().device.screen;
    return new Rect(0, 0, width, height);
  }

  get $coversScreen(): boolean {
    return this.isActiveAndEnabled && this.$renderMode !== RenderMode.WorldSpace && this.isRootCanvas;
  }

  override $onEnable(): void {
    this.$fitScreen();
  }

  $onReparent(): void {
    this.$fitScreen();
  }

  $fitScreen(): void {
    const { transform } = this;
    if (!this.$coversScreen || !(transform instanceof RectTransform)) return;
    const { width, height } = world().device.screen;
    const scale = this.$scaler?.$scale ?? 1;
    transform.localScale = new Vector3(scale, scale, scale);
    transform.$setPoint('pivot', 0.5, 0.5);
    transform.$setPoint('anchorMin', 0, 0);
    transform.$setPoint('anchorMax', 0, 0);
    transform.$setPoint('sizeDelta', width / scale, height / scale);
    transform.$setPoint('anchoredPosition', width / 2, height / 2);
  }

  private get $scaler(): CanvasScaler | undefined {
    const scaler = this.rootCanvas.gameObject.$find(CanvasScaler);
    return scaler?.enabled ? scaler : undefined;
  }
}

const SCALER = 'UnityEngine.UI.CanvasScaler';
export const SCALER_ENUMS = {
  ScaleMode: csEnum(`${SCALER}.ScaleMode`, {
    ConstantPixelSize: 0,
    ScaleWithScreenSize: 1,
    ConstantPhysicalSize: 2,
  }),
  ScreenMatchMode: csEnum(`${SCALER}.ScreenMatchMode`, { MatchWidthOrHeight: 0, Expand: 1, Shrink: 2 }),
  Unit: csEnum(`${SCALER}.Unit`, { Centimeters: 0, Millimeters: 1, Inches: 2, Points: 3, Picas: 4 }),
};
const { ScaleMode, ScreenMatchMode, Unit } = SCALER_ENUMS;
const UNITS_TO_AN_INCH = [2.54, 25.4, 1, 72, 6];

export class CanvasScaler extends UIBehaviour {
  declare uiScaleMode: number;
  declare scaleFactor: number;
  declare referenceResolution: Vector2;
  declare screenMatchMode: number;
  declare matchWidthOrHeight: number;
  declare physicalUnit: number;
  declare fallbackScreenDPI: number;
  declare referencePixelsPerUnit: number;

  static {
    defineWatched(this, {
      uiScaleMode: saved(Int, 'm_UiScaleMode', ScaleMode.ConstantPixelSize),
      scaleFactor: saved(atLeast(0.01, Float), 'm_ScaleFactor', 1),
      referenceResolution: saved(Vector2Value, 'm_ReferenceResolution', new Vector2(800, 600)),
      screenMatchMode: saved(Int, 'm_ScreenMatchMode', ScreenMatchMode.MatchWidthOrHeight),
      matchWidthOrHeight: saved(Float, 'm_MatchWidthOrHeight', 0),
      physicalUnit: saved(Int, 'm_PhysicalUnit', Unit.Points),
      fallbackScreenDPI: saved(Float, 'm_FallbackScreenDPI', 96),
      referencePixelsPerUnit: saved(Float, 'm_ReferencePixelsPerUnit', 100),
    });
  }

  /** Pixels to a canvas unit. */
  get $scale(): number {
    if (this.uiScaleMode === ScaleMode.ConstantPixelSize) return this.scaleFactor;
    if (this.uiScaleMode === ScaleMode.ConstantPhysicalSize)
      return this.fallbackScreenDPI / (UNITS_TO_AN_INCH[this.physicalUnit] ?? 1);
    const { x: width, y: height } = this.referenceResolution;
    const match = ([undefined, 'expand', 'shrink'] as const)[this.screenMatchMode] ?? this.matchWidthOrHeight;
    return scaleFor({ width, height, match }, world().device.screen);
  }

  $follow({ width, height, match }: CanvasRule): void {
    this.uiScaleMode = ScaleMode.ScaleWithScreenSize;
    this.referenceResolution = new Vector2(width, height);
    this.screenMatchMode = ['expand', 'shrink'].indexOf(String(match)) + 1;
    if (typeof match === 'number') this.matchWidthOrHeight = match;
  }

  override $onEnable(): void {
    this.$fitCanvas();
  }

  override $onDisable(): void {
    this.$onChange();
  }

  $onChange(): void {
    world().layout.before.add(this.$fitCanvas);
  }

  private readonly $fitCanvas = (): void => {
    if (!this.$isDestroyed) this.gameObject.$find(Canvas)?.$fitScreen();
  };
}

export class GraphicRaycaster extends UIBehaviour {
  declare ignoreReversedGraphics: boolean;

  static {
    defineProperties(this, { ignoreReversedGraphics: saved(Bool, 'm_IgnoreReversedGraphics', true) });
  }

  get eventCamera(): Camera | null {
    const { renderMode, worldCamera = null } = this.gameObject.$find(Canvas)?.rootCanvas ?? {};
    if (renderMode === RenderMode.WorldSpace) return worldCamera ?? Camera.main;
    return renderMode === RenderMode.ScreenSpaceCamera ? worldCamera : null;
  }
}

export class CanvasGroup extends Behaviour {
  declare alpha: number;
  declare interactable: boolean;
  declare blocksRaycasts: boolean;
  declare ignoreParentGroups: boolean;

  static {
    defineProperties(this, {
      alpha: saved(Float, 'm_Alpha', 1, (group, alpha) => (group.$state.alpha = clamp(alpha, 0, 1))),
      interactable: saved(Bool, 'm_Interactable', true),
      blocksRaycasts: saved(Bool, 'm_BlocksRaycasts', true),
      ignoreParentGroups: saved(Bool, 'm_IgnoreParentGroups', false),
    });
  }
}
