import { BaseViewComponent, CellList } from 'puerstage';
import { type TaskCellUi, TasksPrefab, type TasksUi } from '../generated/prefabs';
import { TaskCell, type TaskRow } from './task-cell';

export class TasksView extends BaseViewComponent<TasksUi> {
  override readonly prefab = TasksPrefab;
  private list!: CellList<TaskRow, TaskCellUi>;

  protected override init(): void {
    this.list = new CellList(this, { cell: TaskCell, template: this.ui.taskCell, key: ({ id }) => id });
  }

  showTasks(rows: readonly TaskRow[]): void {
    this.list.setItems(rows);
  }
}
