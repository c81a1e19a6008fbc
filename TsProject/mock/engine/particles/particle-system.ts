import { asFields, asList, type Field } from '../../../prefabs/model';
import { csEnum, CsObject } from '../../interop/strict';
import { Bool, Float, Int } from '../../interop/values';
import { world } from '../../world';
import { Component } from '../objects';
import { defineProperties, saved, savedAt } from '../properties';
import { UnityObject } from '../unity-object';
import { MinMaxCurve, MinMaxCurveValue } from './min-max-curve';

export const ParticleSystemStopBehavior = csEnum('UnityEngine.ParticleSystemStopBehavior', {
  StopEmittingAndClear: 0,
  StopEmitting: 1,
});

export const ParticleSystemStopAction = csEnum('UnityEngine.ParticleSystemStopAction', {
  ...{ None: 0, Disable: 1, Destroy: 2, Callback: 3 },
});

/** A module is a view of its system, so a change to it takes effect at once. The system's name for each has a `$`. */
function moduleWith(...names: string[]): new (system: ParticleSystem) => CsObject {
  return class Module extends CsObject {
    static {
      for (const name of names) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: Module): unknown {
            return Reflect.get(this.$system, `$${name}`);
          },
          set(this: Module, value: unknown) {
            Reflect.set(this.$system, `$${name}`, value);
          },
        });
      }
    }

    constructor(private readonly $system: ParticleSystem) {
      super();
    }
  };
}

export const MainModule = moduleWith(
  ...['duration', 'loop', 'playOnAwake', 'startDelay', 'startLifetime'],
  ...['simulationSpeed', 'useUnscaledTime', 'stopAction'],
);
export const EmissionModule = moduleWith('enabled', 'rateOverTime');

/** Whether any cycle of a saved burst comes between two times. With no count of cycles it has one, and with 0 no end. */
function goesOff(burst: Field, from: number, to: number): boolean {
  const { time = 0, cycleCount = 1, repeatInterval = 0 } = asFields(burst);
  const [first, cycles, interval] = [Number(time), Number(cycleCount) || Infinity, Number(repeatInterval)];
  const cycle = interval > 0 ? Math.max(Math.ceil((from - first) / interval), 0) : 0;
  const at = first + cycle * interval;
  return cycle < cycles && at >= from && at < to;
}

/** It makes no particles. It keeps its time, and how long the last particle could still live. */
export class ParticleSystem extends Component {
  private $phase: 'stopped' | 'emitting' | 'fading' = 'stopped';
  private $isPaused = false;
  private $wasLive = false;
  /** Below 0 during the start delay. */
  private $position = 0;
  private $lifeLeft = 0;

  declare $duration: number;
  declare $loop: boolean;
  declare $playOnAwake: boolean;
  declare $startDelay: MinMaxCurve;
  declare $startLifetime: MinMaxCurve;
  declare $simulationSpeed: number;
  declare $useUnscaledTime: boolean;
  declare $stopAction: number;
  declare $enabled: boolean;
  declare $rateOverTime: MinMaxCurve;

  static {
    defineProperties(this, {
      $duration: saved(Float, 'lengthInSec', 5),
      $loop: saved(Bool, 'looping', true),
      $playOnAwake: saved(Bool, 'playOnAwake', true),
      $startDelay: saved(MinMaxCurveValue, 'startDelay', new MinMaxCurve(0)),
      $startLifetime: saved(MinMaxCurveValue, 'InitialModule.startLifetime', new MinMaxCurve(5)),
      $simulationSpeed: saved(Float, 'simulationSpeed', 1),
      $useUnscaledTime: saved(Bool, 'useUnscaledTime', false),
      $stopAction: saved(Int, 'stopAction', ParticleSystemStopAction.None),
      $enabled: saved(Bool, 'EmissionModule.enabled', true),
      $rateOverTime: saved(MinMaxCurveValue, 'EmissionModule.rateOverTime', new MinMaxCurve(10)),
    });
  }

  get main(): CsObject {
    return new MainModule(this.$native(this));
  }

  get emission(): CsObject {
    return new EmissionModule(this.$native(this));
  }

  get isStopped(): boolean {
    return this.$native(this.$phase) === 'stopped';
  }

  get isPaused(): boolean {
    return this.$native(this.$isPaused);
  }

  get isPlaying(): boolean {
    return !this.isStopped && !this.isPaused;
  }

  get isEmitting(): boolean {
    return this.$phase === 'emitting' && !this.isPaused;
  }

  get time(): number {
    return Math.fround(Math.max(this.$native(this.$position), 0));
  }

  /** A paused system goes on from where it was, and any other starts from 0. */
  Play(withChildren = true): void {
    for (const system of this.$family(withChildren)) {
      if (!system.gameObject.$isLive) continue;
      if (!system.$isPaused) system.$position = system.isStopped ? 0 - system.$startDelay.$most : 0;
      system.$enter('emitting');
    }
  }

  Pause(withChildren = true): void {
    for (const system of this.$family(withChildren)) system.$isPaused = !system.isStopped;
  }

  Stop(withChildren = true, stopBehavior: number = ParticleSystemStopBehavior.StopEmitting): void {
    if (Int.take(stopBehavior, 'ParticleSystem.Stop') === ParticleSystemStopBehavior.StopEmittingAndClear)
      this.Clear(withChildren);
    for (const system of this.$family(withChildren)) {
      if (system.isStopped) continue;
      if (system.$lifeLeft > 0) system.$enter('fading');
      else system.$end();
    }
  }

  Clear(withChildren = true): void {
    for (const system of this.$family(withChildren)) system.$lifeLeft = 0;
  }

  Emit(count: number): void {
    if (Int.take(count, 'ParticleSystem.Emit') <= 0 || !this.gameObject.$isLive) return;
    this.$lifeLeft = this.$startLifetime.$most;
    if (this.isStopped) this.$enter('fading');
  }

  IsAlive(withChildren = true): boolean {
    return this.$family(withChildren).some((system) => !system.isStopped);
  }

  override $refresh(): void {
    const { $isLive } = this.gameObject;
    if ($isLive === this.$wasLive) return;
    this.$wasLive = $isLive;
    if (!$isLive) this.$enter('stopped');
    else if (this.$playOnAwake) this.Play(false);
  }

  override $willBeDestroyed(): void {
    this.$enter('stopped');
  }

  private $family(withChildren: boolean): ParticleSystem[] {
    if (!Bool.take(withChildren, 'ParticleSystem')) return [this.$native(this)];
    return this.gameObject.$subtree().flatMap((node) => node.$find(ParticleSystem) ?? []);
  }

  private $enter(phase: ParticleSystem['$phase']): void {
    this.$phase = phase;
    this.$isPaused = false;
    if (phase === 'stopped') this.$position = this.$lifeLeft = 0;
    world().lateUpdates[phase === 'stopped' ? 'delete' : 'add'](this.$update);
  }

  private readonly $update = (): void => {
    if (this.$isPaused) return;
    const { delta, realDelta } = world().time;
    const seconds = (this.$useUnscaledTime ? realDelta : delta) * this.$simulationSpeed;
    this.$lifeLeft -= seconds;
    if (this.$phase === 'emitting') this.$emitFor(seconds);
    if (this.$phase === 'fading' && this.$lifeLeft <= 0) this.$end();
  };

  private $emitFor(seconds: number): void {
    const [from, to, duration] = [this.$position, this.$position + seconds, this.$duration];
    const bursts = asList(savedAt(this.$serialized?.fields, ['EmissionModule', 'm_Bursts']));
    const hasBurst = bursts.some((burst) => goesOff(burst, from, to));
    if (this.$enabled && (hasBurst || (to > 0 && this.$rateOverTime.$most > 0)))
      this.$lifeLeft = this.$startLifetime.$most;
    this.$position = to < duration ? to : this.$loop ? 0 : duration;
    if (to >= duration && !this.$loop) this.$phase = 'fading';
  }

  private $end(): void {
    this.$enter('stopped');
    if (this.$stopAction === ParticleSystemStopAction.Disable) this.gameObject.SetActive(false);
    if (this.$stopAction === ParticleSystemStopAction.Destroy) UnityObject.Destroy(this.gameObject);
  }
}
