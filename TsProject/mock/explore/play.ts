import { toError } from '../../runtime/core/errors';
import { Refusal } from '../driver/finder';
import { describeThrown } from '../world';
import { literal, printAddress, targetAt } from './addresses';
import type { Action, Driver, Session } from './driver';
import { back, call, type Input, type Step } from './steps';

/** An error that gives this reason is the game's due report of a load that was made to fail. */
const LOAD_FAILURE = 'explore made it fail.';
/** What a player tries on a screen with no controls, such as a cut scene. */
const WAYS_ON = [back(true), call('wait', 60), back(true)];

/** What was wrong with the game. */
export class Fault extends Error {
  constructor(
    readonly kind: 'an error' | 'a stuck game' | 'a leak',
    message: string,
  ) {
    super(message);
  }
}

/** One play of the game, from its start to its end or its first fault. */
export class Play {
  /** The steps that could be taken. */
  readonly steps: Step[] = [];
  /** The same, and the checks after them, as the lines of a test. */
  readonly lines: string[] = [];
  private readonly mends = new Map<string, () => void>();
  private mendCount = 0;
  hasHadControls = false;

  constructor(
    private readonly unity: Driver,
    private readonly session: Session,
  ) {}

  /** Takes each step once the one before is over, and then ends the game. */
  async run(steps: Iterable<Step>): Promise<Fault | undefined> {
    try {
      this.checkErrors();
      for (const step of steps) {
        this.hasHadControls ||= this.hasControls;
        this.steps.push(step);
        if (!(await this.take(step))) this.steps.pop();
      }
      await this.checkWayOn();
      await this.checkLeaks();
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Fault) return thrown;
      throw thrown;
    } finally {
      for (const mend of this.mends.values()) mend();
    }
  }

  private get hasControls(): boolean {
    return this.unity.controls().length > 0;
  }

  /** Gives whether it could be taken: in a shortened play, its target may not be there. */
  private async take(step: Step): Promise<boolean> {
    const { unity, lines, mends } = this;
    switch (step.kind) {
      case 'input':
        if (!(await this.touch(step))) return false;
        break;
      case 'calls':
        for (const [action, ...values] of step.calls) await this.perform(action, values);
        break;
      case 'failLoads':
        this.upset(step.kind, [step.key, LOAD_FAILURE], unity.failLoads(step.key, LOAD_FAILURE));
        break;
      case 'slowLoads':
        this.upset(step.kind, [step.key, step.seconds], unity.slowLoads(step.key, step.seconds));
        break;
      case 'mendLoads':
        for (const [name, mend] of mends) {
          mend();
          lines.push(`${name}();`);
        }
        mends.clear();
    }
    this.checkErrors();
    if (unity.hasQuit) await this.take(call('relaunch'));
    return true;
  }

  private async touch({ action, address, values, settles }: Input): Promise<boolean> {
    const targets = address ? [targetAt(this.unity, address)] : [];
    if (targets.includes(undefined)) return false;
    const given = [...values, ...(settles ? [] : [{ settle: false }])].map(literal);
    this.lines.push(
      `await unity.${action}(${[...(address ? [printAddress(address)] : []), ...given].join(', ')});`,
    );
    try {
      await this.unity[action](...([...targets, ...values, { settle: false }] as never[]));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw new Fault('an error', describeThrown(thrown));
      this.lines.pop();
      return false;
    }
    if (settles) await this.whileFramesRun(this.unity.settle());
    return true;
  }

  private async perform(action: Action, values: unknown[]): Promise<void> {
    // What has leaked would die with the process, unseen.
    if (action === 'relaunch') await this.checkLeaks();
    this.lines.push(`await unity.${action}(${values.map(literal).join(', ')});`);
    await this.whileFramesRun(this.unity[action](...(values as never[])));
  }

  /** Settling rejects if the game stays busy. An error that came first is the likelier cause. */
  private async whileFramesRun(running: Promise<unknown>): Promise<void> {
    try {
      await running;
    } catch (thrown) {
      this.checkErrors();
      throw new Fault('a stuck game', toError(thrown).message);
    }
  }

  private upset(method: string, values: unknown[], mend: () => void): void {
    const name = `mend${++this.mendCount}`;
    this.mends.set(name, mend);
    this.lines.push(`const ${name} = unity.${method}(${values.map(literal).join(', ')});`);
  }

  private checkErrors(): void {
    const errors = this.unity.takeErrors();
    const unexpected = errors.find((error) => !error.includes(LOAD_FAILURE));
    if (unexpected !== undefined) throw new Fault('an error', unexpected);
    if (errors.length > 0) this.lines.push('unity.takeErrors();');
  }

  /** A player who has had controls must get some again, by waiting or by going back. */
  private async checkWayOn(): Promise<void> {
    await this.take({ kind: 'mendLoads' });
    const last = this.steps.at(-1);
    if (last && !(last.kind === 'input' && last.settles)) await this.take(call('settle'));
    if (!this.hasHadControls) return;
    for (const step of WAYS_ON) if (!this.hasControls) await this.take(step);
    if (this.hasControls) return;
    this.lines.push('assert.ok(unity.controls().length > 0);');
    const message = 'No control can be reached, and neither the back key nor waiting brought one.';
    throw new Fault('a stuck game', `${message} On screen:\n${this.unity.tree()}`);
  }

  private async checkLeaks(): Promise<void> {
    const { length } = this.lines;
    this.lines.push('await unity.dispose();');
    const leaks = await this.session.end();
    this.checkErrors();
    if (leaks.length > 0) throw new Fault('a leak', leaks.join('\n'));
    this.lines.length = length;
  }
}
