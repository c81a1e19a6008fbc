import { BaseMediator, type Progress } from 'puerstage';
import { Confirm, type Stage } from '../routes';
import { RetreatClicked, type StageView } from './view';

const STEPS = 6;

export class StageMediator extends BaseMediator<typeof Stage, StageView> {
  /** Takes a moment, as a battlefield would, so that the loading screen can be seen. */
  protected override async prepare(progress: Progress): Promise<void> {
    for (let step = 1; step <= STEPS; step++) {
      await this.clock.delay(0.1, this.scope);
      progress(step / STEPS);
    }
  }

  protected override didRegister(): void {
    this.view.showLevel(this.contextData.level);
    this.bind(RetreatClicked, () => this.offerRetreat());
  }

  protected override allowBack(): boolean {
    void this.offerRetreat();
    return false;
  }

  private async offerRetreat(): Promise<void> {
    if (await this.ask(Confirm, { text: 'Retreat from the fight?' })) await this.goBack();
  }
}
