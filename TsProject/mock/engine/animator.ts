import { csEnum, CsObject } from '../interop/strict';
import { Float, Int, mismatch, Str } from '../interop/values';
import { world } from '../world';
import { Behaviour } from './behaviour';
import { defineProperties, saved } from './properties';

export const AnimatorUpdateMode = csEnum('UnityEngine.AnimatorUpdateMode', { Normal: 0, UnscaledTime: 2 });

/** The length of a state, where a test has named none. */
const DEFAULT_SECONDS = 0.25;

export class AnimatorStateInfo extends CsObject {
  constructor(
    readonly $name = '',
    readonly $seconds = DEFAULT_SECONDS,
    private readonly $time = 0,
  ) {
    super();
  }

  get normalizedTime(): number {
    return Math.fround(this.$time);
  }

  IsName(name: string): boolean {
    return name === this.$name;
  }
}

/** Keeps the time of the base layer's state, and animates nothing. The controller is not read. */
export class Animator extends Behaviour {
  private $current = new AnimatorStateInfo();
  private $next: AnimatorStateInfo | undefined;

  declare updateMode: number;
  declare speed: number;

  static {
    defineProperties(this, { updateMode: saved(Int, 'm_UpdateMode', 0), speed: saved(Float, '', 1) });
  }

  static StringToHash(name: string): number {
    const characters = Str.take(name, 'Animator.StringToHash').split('');
    return characters.reduce((hash, next) => (Math.imul(hash, 31) + next.charCodeAt(0)) | 0, 0);
  }

  HasState(layerIndex: number, stateID: number): boolean {
    const states = this.$native(world().device.animatorStates);
    if (layerIndex !== 0) return false;
    return !states || Object.keys(states).some((name) => Animator.StringToHash(name) === stateID);
  }

  /** Takes effect on the next update. Without a time, a state that is playing goes on. */
  Play(stateName: unknown, layer = -1, normalizedTime?: number): void {
    if (typeof stateName !== 'string')
      throw mismatch("The mock's Animator.Play", "a state's name", stateName);
    const { animatorStates, logs } = world().device;
    const seconds = animatorStates ? animatorStates[stateName] : DEFAULT_SECONDS;
    if (seconds === undefined || layer > 0 || !this.gameObject.activeInHierarchy) {
      logs.push(`The Animator of '${this.name}' cannot play '${stateName}'.`);
    } else if (normalizedTime !== undefined || !this.$current.IsName(stateName)) {
      this.$next = new AnimatorStateInfo(
        stateName,
        seconds,
        Float.take(normalizedTime ?? 0, 'Animator.Play'),
      );
    }
  }

  GetCurrentAnimatorStateInfo(layerIndex: number): AnimatorStateInfo {
    return this.$native(layerIndex) === 0 ? this.$current : new AnimatorStateInfo();
  }

  Update(deltaTime: number): void {
    const { $name, $seconds, normalizedTime } = this.$next ?? this.$current;
    const played = Float.take(deltaTime, 'Animator.Update') * this.speed;
    this.$next = undefined;
    this.$current = new AnimatorStateInfo(
      $name,
      $seconds,
      $seconds > 0 ? normalizedTime + played / $seconds : 1,
    );
  }

  override $lateUpdate(): void {
    const { delta, realDelta } = world().time;
    this.Update(this.updateMode === AnimatorUpdateMode.UnscaledTime ? realDelta : delta);
  }
}
