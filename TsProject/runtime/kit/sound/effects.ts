import { Assets, LowMemory, type Scope, type Services } from 'puerstage';
import type { Speakers } from './speakers';

/** How an effect is played. */
export interface EffectOptions {
  /** From 0 to 1, times the player's volume for effects. */
  readonly volume?: number;
  /** 2 is twice as fast, and an octave higher. */
  readonly pitch?: number;
  /** How many of this effect may sound at once. One more takes the place of the oldest. The default is 3. */
  readonly copies?: number;
  /** Cuts it off, as a line of speech is when its screen closes. Without one, it plays to its end. */
  readonly scope?: Scope;
}

interface Voice {
  readonly key: string;
  readonly volume: number;
  readonly frame: number;
  readonly scope: Scope;
  /** Unset while its clip loads. */
  source?: CS.UnityEngine.AudioSource;
}

/** Unity mixes 32 voices by default, and the music needs some. */
const MOST_VOICES = 24;

/** The short sounds that are playing, and the clips that have been played. */
export class Effects {
  /** Oldest first. */
  private readonly voices = new Set<Voice>();
  private readonly cached = new Map<string, Scope>();
  private volume = 1;

  constructor(
    private readonly services: Services,
    private readonly speakers: Speakers,
  ) {
    const { clock, messages, scope } = services;
    clock.onFrame(scope, () => {
      for (const voice of this.voices) if (voice.source?.isPlaying === false) voice.scope.dispose();
    });
    messages.on(LowMemory, scope, () => {
      for (const holder of this.cached.values()) holder.dispose();
    });
  }

  setVolume(volume: number): void {
    this.volume = volume;
    for (const voice of this.voices) if (voice.source) voice.source.volume = voice.volume * volume;
  }

  /** Keeps a clip in memory until that runs low. A failure is left for `play` to report. */
  preload(key: string): void {
    if (this.cached.has(key)) return;
    const holder = this.services.scope.child();
    this.cached.set(key, holder);
    holder.add(() => this.cached.delete(key));
    this.load(key, holder).catch(() => holder.dispose());
  }

  async play(
    key: string,
    { volume = 1, pitch, copies = 3, scope: owner }: EffectOptions = {},
  ): Promise<void> {
    if (this.volume === 0 || owner?.isEnded || !this.makeRoom(key, copies)) return;
    const scope = this.services.scope.child();
    const voice: Voice = { key, volume, scope, frame: this.services.clock.frame };
    this.voices.add(voice);
    scope.add(() => this.voices.delete(voice));
    if (owner) scope.endWith(owner);
    this.preload(key);
    try {
      const clip = await this.load(key, scope);
      if (scope.isEnded) return;
      voice.source = this.speakers.lend(clip, scope, false, pitch);
      voice.source.volume = volume * this.volume;
      voice.source.Play();
    } catch (thrown) {
      scope.dispose();
      throw thrown;
    }
  }

  private makeRoom(key: string, copies: number): boolean {
    const all = [...this.voices];
    const same = all.filter((voice) => voice.key === key);
    if (same.length < copies && all.length < MOST_VOICES) return true;
    const [oldest] = same.length < copies ? all : same;
    if (!oldest || oldest.frame === this.services.clock.frame) return false;
    oldest.scope.dispose();
    return true;
  }

  private load(key: string, scope: Scope): Promise<CS.UnityEngine.AudioClip> {
    return this.services.get(Assets).load(key, CS.UnityEngine.AudioClip, scope);
  }
}
