// What a record says that makes no difference to traffic.
import isEqual from 'fast-deep-equal';
import type { Waypoint } from './types';

type Noted = { id: string; parking?: object; waypoints?: Waypoint[] };

const BLANK = { hidden: 0, locked: 0, folder: 0, fromFolder: 0, properties: 0 };

/** Of parking, only a road's strip counts: it moves the kerbs. */
export const withoutNotes = ({ parking, waypoints, ...record }: Noted): object => ({
  ...record,
  ...BLANK,
  hasStrip: !waypoints && parking !== undefined,
  waypoints: waypoints?.map((waypoint) => ({ ...waypoint, properties: 0 })),
});

export const sameButForNotes = (a: readonly Noted[], b: readonly Noted[]): boolean =>
  a === b ||
  (a.length === b.length && a.every((item, at) => item === b[at] || isEqual(withoutNotes(item), withoutNotes(b[at]))));
