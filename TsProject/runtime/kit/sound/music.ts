import { Assets, Cancelled, type Scope, type Services } from 'puerstage';
import { LONGEST_FRAME } from '../time/longest-frame';
import type { Speakers } from './speakers';

/** How music is played. */
export interface MusicOptions {
  /** From 0 to 1, times the player's volume for music. */
  readonly volume?: number;
  /** The seconds that it takes to come in, and to go. The default is 1. */
  readonly fade?: number;
}

interface Wish extends Required<MusicOptions> {
  readonly key: string;
  readonly scope: Scope;
}

interface Track {
  wish: Wish;
  /** How far it has faded in, from 0 to 1. */
  level: number;
  /** What its source was last set to. */
  volume: number;
  /** Unset until its clip has loaded. */
  source?: CS.UnityEngine.AudioSource;
  readonly scope: Scope;
}

/** Seconds between tries to load a clip. The pause doubles from the first to the longest. */
const FIRST_PAUSE = 1;
const LONGEST_PAUSE = 30;

/** How far into its clip a track is. */
export interface MusicPlace {
  readonly key: string;
  readonly time: number;
}

/** Fades in the music of the newest scope that wants any and is not paused, and fades out the rest. */
export class Music {
  volume = 1;
  /** Where the game before a hot reload had got to. */
  resumeAt: MusicPlace | undefined;
  /** Newest first. */
  private wishes: readonly Wish[] = [];
  private readonly tracks = new Map<string, Track>();

  constructor(
    private readonly services: Services,
    private readonly speakers: Speakers,
  ) {
    services.clock.onFrame(services.scope, (_, real) => this.update(Math.min(real, LONGEST_FRAME)));
  }

  get wanted(): Wish | undefined {
    return this.wishes.find(({ scope }) => !scope.isPaused);
  }

  /** Of the track that is loudest. */
  get place(): MusicPlace | undefined {
    const [track] = [...this.tracks.values()].sort((a, b) => b.level - a.level);
    return track?.source && { key: track.wish.key, time: track.source.time };
  }

  play(key: string, scope: Scope, { volume = 1, fade = 1 }: MusicOptions = {}): () => void {
    const wish = { key, scope, volume, fade };
    this.wishes = [wish, ...this.wishes];
    return scope.add(() => (this.wishes = this.wishes.filter((each) => each !== wish)));
  }

  private update(seconds: number): Promise<void> | undefined {
    const { wanted } = this;
    for (const [key, track] of this.tracks) {
      const isWanted = key === wanted?.key;
      if (isWanted) track.wish = wanted;
      const step = track.wish.fade > 0 ? seconds / track.wish.fade : 1;
      if (track.source) track.level = Math.min(track.level + (isWanted ? step : -step), 1);
      if (!isWanted && track.level <= 0) track.scope.dispose();
      else this.setVolumeOf(track);
    }
    return wanted && !this.tracks.has(wanted.key) ? this.start(wanted) : undefined;
  }

  private setVolumeOf(track: Track): void {
    // By the square root, two tracks that cross are together as loud as one.
    const volume = Math.sqrt(track.level) * track.wish.volume * this.volume;
    if (track.source && volume !== track.volume) track.source.volume = track.volume = volume;
  }

  private async start(wish: Wish): Promise<void> {
    const { key } = wish;
    const scope = this.services.scope.child();
    const track: Track = { wish, scope, level: 0, volume: -1 };
    this.tracks.set(key, track);
    scope.add(() => this.tracks.delete(key));
    const clip = await this.load(key, scope);
    if (scope.isEnded) return;
    const time = this.resumeAt?.key === key ? this.resumeAt.time : undefined;
    this.resumeAt = undefined;
    const source = (track.source = this.speakers.lend(clip, scope, true));
    if (time !== undefined) track.level = 1;
    this.setVolumeOf(track);
    source.Play();
    if (time !== undefined && time < clip.length) source.time = time;
  }

  /** A download may fail for a while, so this tries until `scope` ends. Only the first failure is reported. */
  private async load(key: string, scope: Scope): Promise<CS.UnityEngine.AudioClip> {
    const { clock, get, onError } = this.services;
    for (let pause = FIRST_PAUSE; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      const attempt = scope.child();
      try {
        return await get(Assets).load(key, CS.UnityEngine.AudioClip, attempt);
      } catch (thrown) {
        attempt.dispose();
        if (pause === FIRST_PAUSE && !(thrown instanceof Cancelled)) onError(thrown as Error);
      }
      await clock.delay(pause, scope);
    }
  }
}
