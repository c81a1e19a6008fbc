import { BaseMediator, type BaseViewComponent, viewOf } from 'puerstage';
import { Http, HttpError, setPhrase, WallClock } from 'puerstage/kit';
import { NoticePrefab, type NoticeUi } from '../generated/prefabs';
import { t, Texts } from '../generated/text';
import { Profile, serverUrl } from '../model/profile';
import type { Notice } from '../routes';

export const NoticeView = viewOf(NoticePrefab);

export class NoticeMediator extends BaseMediator<typeof Notice, BaseViewComponent<NoticeUi>> {
  protected override didRegister(): void {
    this.view.onClick(this.view.ui.closeButton, () => this.close());
    this.countDownToNextDay();
    void this.showNotice();
  }

  private countDownToNextDay(): void {
    const time = this.get(WallClock);
    const today = this.scope.child();
    time.countdown(time.nextDay(), today).listenGet(today, (seconds) => {
      setPhrase(this.view, this.view.ui.dayText, t('notice.day', { seconds }));
      if (seconds > 0) return;
      today.dispose();
      this.countDownToNextDay();
    });
  }

  private async showNotice(): Promise<void> {
    const { view } = this;
    const url = `${serverUrl(this.get(Profile).get('port'), 'http') ?? ''}/notice`;
    const query = { language: this.get(Texts).language.get() };
    setPhrase(view, view.ui.noticeText, t('notice.loading'));
    try {
      const { body } = await this.get(Http).text(url, this.scope, { query });
      setPhrase(view, view.ui.noticeText, body);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      setPhrase(view, view.ui.noticeText, t('notice.failed'));
    }
  }
}
