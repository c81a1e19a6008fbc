import { BaseViewComponent, CellList, defineViewEvent } from 'puerstage';
import { MailboxPrefab, type MailboxUi, type MailCellUi } from '../generated/prefabs';
import type { Letter } from '../model/inbox';
import { MailCell } from './mail-cell';

export const CloseClicked = defineViewEvent('CloseClicked');

export class MailboxView extends BaseViewComponent<MailboxUi> {
  override readonly prefab = MailboxPrefab;
  private list!: CellList<Letter, MailCellUi>;

  protected override init(): void {
    this.list = new CellList(this, { cell: MailCell, template: this.ui.mailCell, key: ({ id }) => id });
    this.onClick(this.ui.closeButton, () => this.emit(CloseClicked));
  }

  showLetters(letters: readonly Letter[]): void {
    this.list.setItems(letters);
  }
}
