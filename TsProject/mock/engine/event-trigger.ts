import { asFields, asList } from '../../prefabs/model';
import { CsList } from '../interop/collections';
import { csEnum, CsObject } from '../interop/strict';
import { MonoBehaviour } from './behaviour';
import { BaseEventData } from './event-system';
import { UnityEvent } from './events';

export const EventTriggerType = csEnum('UnityEngine.EventSystems.EventTriggerType', {
  ...{ PointerEnter: 0, PointerExit: 1, PointerDown: 2, PointerUp: 3, PointerClick: 4, Drag: 5, Drop: 6 },
  ...{ Scroll: 7, UpdateSelected: 8, Select: 9, Deselect: 10, Move: 11, InitializePotentialDrag: 12 },
  ...{ BeginDrag: 13, EndDrag: 14, Submit: 15, Cancel: 16 },
});

export class Entry extends CsObject {
  declare eventID: number;
  declare callback: UnityEvent<[BaseEventData]>;

  static {
    for (const name of ['eventID', 'callback'])
      Object.defineProperty(this.prototype, name, { writable: true });
  }

  constructor() {
    super();
    this.eventID = EventTriggerType.PointerClick;
    this.callback = new UnityEvent();
  }
}

/** As in Unity, it takes every kind of event, drags too, whether or not it has an entry for it. */
export class EventTrigger extends MonoBehaviour {
  private $entries: CsList<Entry> | undefined;

  static {
    const messages =
      'PointerEnter PointerExit PointerDown PointerUp PointerClick InitializePotentialDrag BeginDrag Drag EndDrag';
    for (const name of `${messages} Drop Select Deselect`.split(' ') as (keyof typeof EventTriggerType)[]) {
      Object.defineProperty(this.prototype, `$on${name}`, {
        configurable: true,
        value(this: EventTrigger, data = new BaseEventData()) {
          this.$fire(EventTriggerType[name], data);
        },
      });
    }
  }

  get triggers(): CsList<Entry> {
    const entryOf = ({ eventID, callback }: ReturnType<typeof asFields>): Entry =>
      Object.assign(new Entry(), {
        eventID: Number(eventID),
        callback: UnityEvent.$wired(callback, this.$values),
      });
    return (this.$entries ??= new CsList(
      Entry,
      asList(this.$serialized?.fields.m_Delegates).map(asFields).map(entryOf),
    ));
  }

  private $fire(id: number, data: BaseEventData): void {
    for (const { eventID, callback } of [...this.triggers.$items]) if (eventID === id) callback.Invoke(data);
  }
}
