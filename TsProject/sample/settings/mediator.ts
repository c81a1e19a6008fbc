import { BaseMediator, type BaseViewComponent, viewOf } from 'puerstage';
import { Volumes } from 'puerstage/kit';
import { SettingsPrefab, type SettingsUi } from '../generated/prefabs';
import { Texts } from '../generated/text';
import { HowToPlay } from '../guide/how-to-play';
import { offerLanguages } from '../language-button';
import type { Settings } from '../routes';

export const SettingsView = viewOf(SettingsPrefab);

/** The volumes and the language save themselves. */
export class SettingsMediator extends BaseMediator<typeof Settings, BaseViewComponent<SettingsUi>> {
  protected override didRegister(): void {
    const { view } = this;
    view.bindTwoWay(view.ui.musicSlider, this.get(Volumes), 'music');
    view.bindTwoWay(view.ui.effectsSlider, this.get(Volumes), 'effects');
    offerLanguages(view, this.get(Texts), 'current');
    view.onClick(view.ui.closeButton, () => this.close());
    view.onClick(view.ui.guideButton, () => {
      this.get(HowToPlay).start();
      return this.close();
    });
  }
}
