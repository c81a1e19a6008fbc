import { element } from '../dom';
import { entriesOf, summaryOf } from './summary';

const MOST_ROWS = 200;

/** Data as rows that fold. Only what is unfolded is drawn, and it stays unfolded as the data changes. */
export class ValueTree {
  /** The paths that the user has folded or unfolded. The top level starts unfolded. */
  private readonly flipped = new Set<string>();

  rows(data: unknown, parentPath = '', depth = 0): HTMLElement[] {
    const entries = entriesOf(data) ?? [];
    const rows = entries.slice(0, MOST_ROWS).flatMap(([key, value]) => {
      const path = `${parentPath}/${key}`;
      const size = entriesOf(value)?.length ?? 0;
      const isOpen = size > 0 && this.flipped.has(path) !== (depth === 0);
      const row = element(size > 0 ? 'button' : 'div', 'row', element('span', 'key', key));
      row.style.setProperty('--depth', `${depth}`);
      if (!isOpen) row.append(element('span', `value ${typeof value}`, summaryOf(value, 1)));
      if (size > 0) Object.assign(row, { ariaExpanded: `${isOpen}`, value: path });
      return isOpen ? [row, ...this.rows(value, path, depth + 1)] : [row];
    });
    const rest = entries.length - MOST_ROWS;
    return rest > 0 ? [...rows, element('div', 'empty', `and ${rest} more`)] : rows;
  }

  /** Folds or unfolds the row that a click was on. */
  flip({ target }: MouseEvent): void {
    const path = (target as Element).closest('button')?.value;
    if (path !== undefined && !this.flipped.delete(path)) this.flipped.add(path);
  }
}
