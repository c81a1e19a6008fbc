import { BaseViewComponent } from 'puerstage';
import { JournalPrefab, type JournalUi } from '../generated/prefabs';

export class JournalView extends BaseViewComponent<JournalUi> {
  override readonly prefab = JournalPrefab;
}
