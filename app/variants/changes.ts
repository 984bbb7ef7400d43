// What an edit did, told from the scenes before and after it.
import isEqual from 'fast-deep-equal';
import { listChanges } from '../scene/list-changes';
import { SCENE_LISTS, type ObjectRef, type Scene } from '../scene/types';
import { valueIn, type Slot, type Values } from './overrides';
import { schemaOf, tunableKeys } from './tunable';

export interface Changes {
  /** The values that differ, of those that a variant can override. */
  tuned: Slot[];
  /** Something was added, deleted, moved or otherwise changed in a way that no variant can hold. */
  isStructural: boolean;
}

type Listed = Values & { id: string };

export function changesBetween(before: Scene, after: Scene): Changes {
  const changes: Changes = { tuned: [], isStructural: before.terrain !== after.terrain };
  if (before.settings !== after.settings) {
    const slots = tunableKeys('settings').map((key): Slot => ({ kind: 'settings', key }));
    changes.tuned.push(...slots.filter((slot) => !isEqual(valueIn(before, slot), valueIn(after, slot))));
    const [old, now] = [before.settings, after.settings];
    changes.isStructural ||= old.drivingSide !== now.drivingSide || old.credit !== now.credit;
  }
  for (const list of SCENE_LISTS) if (list !== 'variants') compare(changes, list, before[list], after[list]);
  return changes;
}

function compare(changes: Changes, kind: ObjectRef['kind'], before: Listed[], after: Listed[]): void {
  if (before === after) return;
  const { gone, come } = listChanges(before, after);
  const olds = new Map(gone.map((record) => [record.id, record]));
  changes.isStructural ||= gone.length !== come.length;
  for (const record of come) {
    const old = olds.get(record.id);
    changes.isStructural ||= !old;
    for (const key of old ? Object.keys({ ...old, ...record }) : []) {
      if (key === 'waypoints') compare(changes, key, old![key] as Listed[], record[key] as Listed[]);
      else if (isEqual(old![key], record[key])) continue;
      else if (schemaOf(kind, key)) changes.tuned.push({ kind: kind as Slot['kind'], id: record.id, key });
      else changes.isStructural = true;
    }
  }
}
