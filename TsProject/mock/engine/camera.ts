import { csEnum } from '../interop/strict';
import { Bool, Float, Int } from '../interop/values';
import { Behaviour } from './behaviour';
import { fixture } from './fixtures';
import { DEGREES } from './math/scalars';
import { worldRotation } from './pose';
import { defineProperties, reference, saved } from './properties';
import { RenderTexture } from './render-texture';
import { sceneObjects } from './search';
import { Screen } from './screen';
import { Color, ColorValue, Quaternion, Vector3, Vector3Value } from './structs';

export const CameraClearFlags = csEnum('UnityEngine.CameraClearFlags', {
  ...{ Skybox: 1, Color: 2, SolidColor: 2, Depth: 3, Nothing: 4 },
});

/** As a new scene has it. */
const sceneCamera = fixture(
  'Main Camera',
  () => Camera,
  (camera) => {
    camera.tag = 'MainCamera';
    camera.transform.position = new Vector3(0, 1, -10);
  },
);

/** It covers the whole screen or texture, converts points and draws nothing. */
export class Camera extends Behaviour {
  declare orthographic: boolean;
  declare orthographicSize: number;
  declare fieldOfView: number;
  declare nearClipPlane: number;
  declare farClipPlane: number;
  declare depth: number;
  declare cullingMask: number;
  declare backgroundColor: Color;
  declare clearFlags: number;
  declare targetTexture: RenderTexture | null;

  static {
    defineProperties(this, {
      orthographic: saved(Bool, 'orthographic', false),
      orthographicSize: saved(Float, 'orthographic size', 5),
      fieldOfView: saved(Float, 'field of view', 60),
      nearClipPlane: saved(Float, 'near clip plane', Math.fround(0.3)),
      farClipPlane: saved(Float, 'far clip plane', 1000),
      depth: saved(Float, 'm_Depth', 0),
      cullingMask: saved(Int, 'm_CullingMask.m_Bits', -1),
      backgroundColor: saved(ColorValue, 'm_BackGroundColor', new Color(49 / 255, 77 / 255, 121 / 255, 0)),
      clearFlags: saved(Int, 'm_ClearFlags', CameraClearFlags.Skybox),
      targetTexture: reference(RenderTexture, 'm_TargetTexture'),
    });
  }

  /** One that the game or the test has tagged, or else the scene's own. */
  static get main(): Camera | null {
    const tagged = sceneObjects().flatMap((node) => (node.tag === 'MainCamera' && node.$find(Camera)) || []);
    return (
      [...tagged, sceneCamera()].find((camera) => !camera.$isDestroyed && camera.isActiveAndEnabled) ?? null
    );
  }

  get pixelWidth(): number {
    return (this.targetTexture ?? Screen).width;
  }

  get pixelHeight(): number {
    return (this.targetTexture ?? Screen).height;
  }

  get aspect(): number {
    return Math.fround(this.pixelWidth / this.pixelHeight);
  }

  /** `z` is the distance in front of the camera. */
  WorldToViewportPoint(position: Vector3): Vector3 {
    const offset = Vector3.op_Subtraction(Vector3Value.take(position, 'Camera'), this.transform.position);
    const { x, y, z } = Quaternion.Inverse(this.$rotation).$turn(offset);
    const height = this.$heightAt(z);
    return height === 0 ? Vector3.zero : new Vector3(0.5 + x / height / this.aspect, 0.5 + y / height, z);
  }

  ViewportToWorldPoint(position: Vector3): Vector3 {
    const { x, y, z } = Vector3Value.take(position, 'Camera');
    const height = this.$heightAt(z);
    const seen = new Vector3((x - 0.5) * height * this.aspect, (y - 0.5) * height, z);
    return Vector3.op_Addition(this.transform.position, this.$rotation.$turn(seen));
  }

  ViewportToScreenPoint(position: Vector3): Vector3 {
    return Vector3.Scale(position, new Vector3(this.pixelWidth, this.pixelHeight, 1));
  }

  ScreenToViewportPoint(position: Vector3): Vector3 {
    const { x, y, z } = Vector3Value.take(position, 'Camera');
    return new Vector3(x / this.pixelWidth, y / this.pixelHeight, z);
  }

  WorldToScreenPoint(position: Vector3): Vector3 {
    return this.ViewportToScreenPoint(this.WorldToViewportPoint(position));
  }

  ScreenToWorldPoint(position: Vector3): Vector3 {
    return this.ViewportToWorldPoint(this.ScreenToViewportPoint(position));
  }

  private get $rotation(): Quaternion {
    return worldRotation(this.transform.$lineage());
  }

  /** How much of the world it sees from top to bottom, at a distance. */
  private $heightAt(distance: number): number {
    return (
      2 * (this.orthographic ? this.orthographicSize : distance * Math.tan(this.fieldOfView / DEGREES / 2))
    );
  }
}
