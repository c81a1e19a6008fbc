import { csEnum } from '../interop/strict';
import { instanceOf, Int, type Kind } from '../interop/values';
import type { OpaqueAsset } from './opaque-asset';
import { blankPicture, Texture } from './pictures';
import { defineSettings } from './settings';

type Saved = ConstructorParameters<typeof OpaqueAsset>;

export const RenderTextureFormat = csEnum('UnityEngine.RenderTextureFormat', {
  ...{ ARGB32: 0, Depth: 1, ARGBHalf: 2, Shadowmap: 3, RGB565: 4, ARGB4444: 5, ARGB1555: 6, Default: 7 },
  ...{ ARGB2101010: 8, DefaultHDR: 9, ARGB64: 10, ARGBFloat: 11, RFloat: 14, RHalf: 15, R8: 16, BGRA32: 20 },
});

/** It has a size, and nothing is drawn into it. */
export class RenderTexture extends Texture {
  private $isCreated = false;

  static {
    const kind: Kind<unknown> = {
      take: (value, where) => (value == null ? null : instanceOf(this, value, where)),
    };
    defineSettings(this, { active: [kind, null] });
  }

  /** A script gives a width and a height, and then settings that the mock has no use for. */
  constructor(...given: unknown[]) {
    const isMade = typeof given[0] === 'number';
    super(...((isMade ? ['', blankPicture(given[0], given[1], 'new RenderTexture')] : given) as Saved));
    this.$wasMade = isMade;
  }

  static GetTemporary(width: number, height: number): RenderTexture {
    return new RenderTexture(Int.take(width, 'RenderTexture.GetTemporary'), height);
  }

  static ReleaseTemporary(temp: RenderTexture | null): void {
    if (temp != null) instanceOf(RenderTexture, temp, 'RenderTexture.ReleaseTemporary');
  }

  override get width(): number {
    return this.$savedSize('m_Width') ?? super.width;
  }

  override get height(): number {
    return this.$savedSize('m_Height') ?? super.height;
  }

  Create(): boolean {
    return (this.$isCreated = this.$native(true));
  }

  IsCreated(): boolean {
    return this.$native(this.$isCreated);
  }

  Release(): void {
    this.$isCreated = this.$native(false);
  }

  private $savedSize(name: string): number | undefined {
    const field = this.$values?.serialized?.fields[name];
    return field === undefined ? undefined : Int.read(field);
  }
}
