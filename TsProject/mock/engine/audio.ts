import { Bool, clamp, Float, instanceOf, Int } from '../interop/values';
import { world } from '../world';
import { Behaviour } from './behaviour';
import { defineProperties, reference, saved } from './properties';
import { defineSettings } from './settings';
import { type Vector3, Vector3Value } from './structs';
import { OpaqueAsset } from './opaque-asset';

/** No sound is decoded, so every clip is one second of mono, until a test mocks its `length`. */
export class AudioClip extends OpaqueAsset {
  get length(): number {
    return this.$native(1);
  }

  get frequency(): number {
    return this.$native(44100);
  }

  get channels(): number {
    return this.$native(1);
  }

  get samples(): number {
    return Math.round(this.length * this.frequency);
  }
}

export class AudioListener extends Behaviour {
  declare static volume: number;
  declare static pause: boolean;

  static {
    defineSettings(this, { volume: [Float, 1], pause: [Bool, false] });
  }
}

const announce = (clip: AudioClip): void => void world().device.sounds.push(clip.name);

/** Keeps the time of what it plays. Sound runs on real time, whatever `Time.timeScale` is. */
export class AudioSource extends Behaviour {
  /** Seconds into `clip` while it plays or is paused; below 0 during a delay. */
  private $position: number | undefined;
  private $startsAt = 0;
  private $isPaused = false;
  /** The seconds that each one-shot has left. */
  private $shots: number[] = [];

  declare clip: AudioClip | null;
  declare volume: number;
  declare pitch: number;
  declare loop: boolean;
  declare mute: boolean;
  declare playOnAwake: boolean;
  declare priority: number;
  declare panStereo: number;
  declare spatialBlend: number;
  declare ignoreListenerPause: boolean;
  /** Unity 6 saves the clip under this name. */
  declare $resource: AudioClip | null;

  static {
    defineProperties(this, {
      clip: reference(AudioClip, 'm_audioClip', (source, clip) => {
        if (clip !== source.clip) source.$position = undefined;
        source.$state.clip = clip;
      }),
      $resource: reference(AudioClip, 'm_Resource'),
      volume: saved(Float, 'm_Volume', 1, (source, volume) => (source.$state.volume = clamp(volume, 0, 1))),
      pitch: saved(Float, 'm_Pitch', 1),
      loop: saved(Bool, 'Loop', false),
      mute: saved(Bool, 'Mute', false),
      playOnAwake: saved(Bool, 'm_PlayOnAwake', true),
      priority: saved(Int, 'Priority', 128),
      panStereo: saved(Float, 'Pan2D', 0),
      spatialBlend: saved(Float, 'panLevelCustomCurve.m_Curve.0.value', 0),
      ignoreListenerPause: saved(Bool, '', false),
    });
  }

  static PlayClipAtPoint(clip: AudioClip, position: Vector3): void {
    Vector3Value.take(position, 'AudioSource.PlayClipAtPoint');
    announce(instanceOf(AudioClip, clip, 'AudioSource.PlayClipAtPoint'));
  }

  get isPlaying(): boolean {
    return !this.$native(this.$isPaused) && (this.$position !== undefined || this.$shots.length > 0);
  }

  get time(): number {
    return Math.fround(Math.max(this.$native(this.$position) ?? this.$startsAt, 0));
  }

  set time(seconds: number) {
    const time = Float.take(this.$native(seconds), 'AudioSource.time');
    if (this.$position === undefined) this.$startsAt = time;
    else this.$position = time;
  }

  /** A paused clip goes on from where it was; one that is playing starts again. */
  Play(): void {
    if (this.$isPaused && this.$position !== undefined) this.UnPause();
    else this.PlayDelayed(0);
  }

  PlayDelayed(delay: number): void {
    const wait = Float.take(delay, 'AudioSource.PlayDelayed');
    if (!this.$mayPlay() || !this.clip) return;
    this.$position = wait > 0 ? -wait : this.$startsAt;
    this.$startsAt = 0;
    this.$isPaused = false;
    announce(this.clip);
  }

  PlayOneShot(clip: AudioClip | null, volumeScale = 1): void {
    Float.take(volumeScale, 'AudioSource.PlayOneShot');
    if (clip == null) world().device.logs.push(`'${this.name}' was given no clip for PlayOneShot.`);
    else if (this.$mayPlay()) {
      this.$shots.push(instanceOf(AudioClip, clip, 'AudioSource.PlayOneShot').length);
      announce(clip);
    }
  }

  Pause(): void {
    this.$isPaused ||= this.isPlaying;
  }

  UnPause(): void {
    this.$isPaused = this.$native(false);
  }

  Stop(): void {
    this.UnPause();
    this.$position = undefined;
    this.$shots = [];
  }

  override $read(...saved: Parameters<Behaviour['$read']>): void {
    super.$read(...saved);
    this.$state.clip = this.clip ?? this.$resource;
  }

  override $onEnable(): void {
    if (this.playOnAwake) this.Play();
  }

  override $onDisable(): void {
    this.Stop();
  }

  override $lateUpdate(): void {
    if (!this.isPlaying || (AudioListener.pause && !this.ignoreListenerPause)) return;
    const played = world().time.realDelta * Math.abs(this.pitch);
    this.$shots = this.$shots.map((left) => left - played).filter((left) => left > 0);
    if (this.$position === undefined || !this.clip) return;
    const [position, { length }] = [this.$position + played, this.clip];
    if (position < length) this.$position = position;
    else this.$position = this.loop ? position % length : undefined;
  }

  private $mayPlay(): boolean {
    if (!this.isActiveAndEnabled) world().device.logs.push(`The AudioSource of '${this.name}' is disabled.`);
    return this.isActiveAndEnabled;
  }
}
