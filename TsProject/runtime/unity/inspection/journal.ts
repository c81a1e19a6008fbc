import type { Scope } from '../../core/scope';
import { type Activity, watchActivity } from '../../core/tracing/activity';
import type { Game } from '../../scenes/game';
import { LoadProgress, ScreenClosed, ScreenFailed, ScreenOpened } from '../../scenes/screens/announcements';
import type { Context } from '../../scenes/state/context';
import { ButtonClicked, ViewAttached } from '../base-view-component';
import { TemplateCopied } from '../lists/cell-pool';
import { copyOf } from './copy';
import type { ActivityRecord } from './records';
import { MOST_VALUES, withKey } from './sections';
import type { Views } from './views';

const MOST_RECORDS = 2000;

/** Clicks, changes of place and errors have records of their own, and views have a section. */
const UNLISTED = [
  ButtonClicked,
  ViewAttached,
  TemplateCopied,
  ScreenOpened,
  ScreenClosed,
  ScreenFailed,
  LoadProgress,
].map(({ name }) => name);

/** Notes what a game does, until `scope` ends. */
export class Journal {
  private records: ActivityRecord[] = [];
  private dropped = 0;
  /** The cause of each unlisted message, which its effects are put down to. */
  private readonly causes = new Map<number | undefined, number | undefined>();
  private place = '';

  constructor(
    { scenes }: Game,
    private readonly views: Views,
    scope: Scope,
  ) {
    watchActivity(scope, (activity) => this.noteActivity(activity));
    scenes.place.listenGet(scope, () => {
      const place = [scenes.stack.map(outlineOf).join(' › '), ...scenes.overlays.map(outlineOf)].join(' + ');
      if (place !== this.place && place !== '') this.add(() => ({ kind: 'navigation', name: place }));
      this.place = place;
    });
  }

  /** Gives what has been noted since the last call. */
  take(): ActivityRecord[] {
    const { records, dropped } = this;
    if (dropped > 0) records.push({ kind: 'warning', name: `${dropped} more came too fast to be listed.` });
    this.records = [];
    this.dropped = 0;
    this.causes.clear();
    return records;
  }

  private noteActivity({ id, kind, name, key, control, value, previous, cause }: Activity): void {
    if (this.causes.has(cause)) cause = this.causes.get(cause);
    if (kind === 'message' && UNLISTED.includes(name)) {
      this.causes.set(id, cause);
      return;
    }
    this.add(() => {
      const place = control && this.views.placeOf(control);
      return {
        id,
        cause,
        kind,
        name: [withKey(name, key), place?.path].join(' ').trim(),
        node: place?.node,
        value: value === undefined && kind !== 'write' ? undefined : copyOf(value, MOST_VALUES),
        previous: previous === undefined ? undefined : copyOf(previous, MOST_VALUES),
      };
    });
  }

  private add(make: () => ActivityRecord): void {
    if (this.records.length < MOST_RECORDS) this.records.push(make());
    else this.dropped++;
  }
}

function outlineOf({ name, children }: Context): string {
  return children.length > 0 ? `${name} (${children.map(outlineOf).join(', ')})` : name;
}
