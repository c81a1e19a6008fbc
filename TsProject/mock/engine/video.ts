import { csEnum } from '../interop/strict';
import { Bool, clamp, Double, Float, Int, Str } from '../interop/values';
import { world } from '../world';
import { Behaviour } from './behaviour';
import { Camera } from './camera';
import { defineInstanceEvent } from './cs-events';
import { OpaqueAsset } from './opaque-asset';
import { defineProperties, reference, saved } from './properties';
import { RenderTexture } from './render-texture';

export const VideoSource = csEnum('UnityEngine.Video.VideoSource', { VideoClip: 0, Url: 1 });

export const VideoAspectRatio = csEnum('UnityEngine.Video.VideoAspectRatio', {
  ...{ NoScaling: 0, FitVertically: 1, FitHorizontally: 2, FitInside: 3, FitOutside: 4, Stretch: 5 },
});

export const VideoRenderMode = csEnum('UnityEngine.Video.VideoRenderMode', {
  ...{ CameraFarPlane: 0, CameraNearPlane: 1, RenderTexture: 2, MaterialOverride: 3, APIOnly: 4 },
});

export const VideoTimeUpdateMode = csEnum('UnityEngine.Video.VideoTimeUpdateMode', {
  ...{ DSPTime: 0, GameTime: 1, UnscaledGameTime: 2 },
});

/** No video is decoded, so each lasts one second, until a test mocks its `length`. */
export class VideoClip extends OpaqueAsset {
  get length(): number {
    return this.$native(1);
  }
}

/** Keeps the time of what it plays. Preparing and seeking each end with the frame. */
export class VideoPlayer extends Behaviour {
  private static readonly $prepareCompleted = defineInstanceEvent(this, 'prepareCompleted');
  private static readonly $started = defineInstanceEvent(this, 'started');
  private static readonly $seekCompleted = defineInstanceEvent(this, 'seekCompleted');
  private static readonly $loopPointReached = defineInstanceEvent(this, 'loopPointReached');

  private $content: 'none' | 'preparing' | 'prepared' = 'none';
  private $wish: 'none' | 'start' | 'play' | 'pause' = 'none';
  private $position = 0;
  private $seek: number | undefined;
  /** Until the end of the frame in which it was enabled, Play On Awake also starts what a script chooses. */
  private $isWaking = false;

  declare source: number;
  declare clip: VideoClip | null;
  declare url: string;
  declare playOnAwake: boolean;
  declare isLooping: boolean;
  declare playbackSpeed: number;
  declare timeUpdateMode: number;
  declare waitForFirstFrame: boolean;
  declare skipOnDrop: boolean;
  declare renderMode: number;
  declare aspectRatio: number;
  declare targetCamera: Camera | null;
  declare targetTexture: RenderTexture | null;

  static {
    // No video fails here.
    defineInstanceEvent(this, 'errorReceived');
    defineProperties(this, {
      source: saved(Int, 'm_DataSource', VideoSource.VideoClip),
      clip: reference(VideoClip, 'm_VideoClip', (player, clip) =>
        player.$choose({ clip, source: VideoSource.VideoClip }),
      ),
      url: saved(Str, 'm_Url', '', (player, url) => player.$choose({ url, source: VideoSource.Url })),
      playOnAwake: saved(Bool, 'm_PlayOnAwake', true),
      isLooping: saved(Bool, 'm_Looping', false),
      playbackSpeed: saved(Float, 'm_PlaybackSpeed', 1),
      timeUpdateMode: saved(Int, 'm_TimeUpdateMode', VideoTimeUpdateMode.UnscaledGameTime),
      waitForFirstFrame: saved(Bool, 'm_WaitForFirstFrame', true),
      skipOnDrop: saved(Bool, 'm_SkipOnDrop', true),
      renderMode: saved(Int, 'm_RenderMode', VideoRenderMode.RenderTexture),
      aspectRatio: saved(Int, 'm_AspectRatio', VideoAspectRatio.FitHorizontally),
      targetCamera: reference(Camera, 'm_TargetCamera'),
      targetTexture: reference(RenderTexture, 'm_TargetTexture'),
    });
  }

  get isPrepared(): boolean {
    return this.$native(this.$content) === 'prepared';
  }

  get isPlaying(): boolean {
    return this.isPrepared && (this.$wish === 'start' || this.$wish === 'play');
  }

  get isPaused(): boolean {
    return this.$native(this.$wish) === 'pause';
  }

  /** That of a URL is not known until it is prepared. */
  get length(): number {
    return this.source === VideoSource.Url ? Number(this.isPrepared) : (this.clip?.length ?? 0);
  }

  get time(): number {
    return this.$native(this.$position);
  }

  set time(seconds: number) {
    this.$seek = Double.take(this.$native(seconds), 'VideoPlayer.time');
  }

  Prepare(): void {
    if (!this.isActiveAndEnabled)
      world().device.errors.push(
        `The VideoPlayer of '${this.name}' cannot prepare or play while it is disabled.`,
      );
    else if (this.$content === 'none' && (this.source === VideoSource.Url ? this.url !== '' : this.clip))
      this.$content = 'preparing';
  }

  Play(): void {
    this.Prepare();
    if (this.$content !== 'none' && this.$wish !== 'play') this.$wish = 'start';
  }

  Pause(): void {
    this.Prepare();
    if (this.$content !== 'none') this.$wish = 'pause';
  }

  Stop(): void {
    this.$content = this.$wish = this.$native('none');
    this.$position = 0;
    this.$seek = undefined;
  }

  /** Whichever of the clip and the URL was set last is what plays. */
  $choose(content: object): void {
    Object.assign(this.$state, content);
    this.Stop();
    if (this.$isWaking && this.playOnAwake) this.Play();
  }

  /** One that is added to a camera draws behind what that camera sees. */
  override $awake(): void {
    const camera = this.$serialized ? undefined : this.gameObject.$find(Camera);
    if (!camera) return;
    this.$state.renderMode ??= VideoRenderMode.CameraFarPlane;
    this.$state.targetCamera ??= camera;
  }

  override $onEnable(): void {
    this.$isWaking = true;
    if (this.playOnAwake) this.Play();
  }

  override $onDisable(): void {
    this.$isWaking = false;
    this.Stop();
  }

  /** Each handler may stop the player, or destroy it. */
  override $lateUpdate(): void {
    this.$isWaking = false;
    if (this.$content === 'preparing') {
      this.$content = 'prepared';
      VideoPlayer.$prepareCompleted(this, this);
    }
    if (this.$content === 'prepared' && this.$seek !== undefined) {
      this.$position = clamp(this.$seek, 0, this.length);
      this.$seek = undefined;
      VideoPlayer.$seekCompleted(this, this);
    } else if (this.$wish === 'play') this.$advance();
    if (this.$wish === 'start' && this.$content === 'prepared') {
      this.$wish = 'play';
      VideoPlayer.$started(this, this);
    }
  }

  private $advance(): void {
    const { length } = this;
    const { delta, realDelta } = world().time;
    const seconds = this.timeUpdateMode === VideoTimeUpdateMode.GameTime ? delta : realDelta;
    this.$position += seconds * this.playbackSpeed;
    if (this.$position < length) return;
    if (this.isLooping) this.$position %= length;
    else this.Stop();
    VideoPlayer.$loopPointReached(this, this);
  }
}
