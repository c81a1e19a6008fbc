import { BaseMediator, derive } from 'puerstage';
import { Server } from '../model/server';
import type { TaskBoard } from '../routes';
import { Money, Tasks } from '../shared/definitions';
import type { TasksView } from './view';

export class TasksMediator extends BaseMediator<typeof TaskBoard, TasksView> {
  protected override didRegister(): void {
    const server = this.get(Server);
    const rows = derive([server.model(Tasks).at(''), server.model(Money).at('gold')], (tasks, gold) =>
      Object.entries(tasks)
        .map(([id, task]) => ({ ...task, id, gold }))
        .sort((a, b) => a.goal - b.goal),
    );
    rows.listenGet(this.scope, (latest) => this.view.showTasks(latest));
  }
}
