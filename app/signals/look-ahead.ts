import type { Routing } from '../scene/types';

/** Route costs are counted in points. */
export const POINTS_PER_SECOND = 10;

/** What each signal ahead adds to a route's cost if it is red, nearest first. None makes a route cheaper. */
export function lookAheadTable({ p0, p1, p2, maxSignals }: Pick<Routing, 'p0' | 'p1' | 'p2' | 'maxSignals'>): number[] {
  return Array.from({ length: maxSignals }, (_, ahead) => Math.max(0, p0 + p1 * ahead + p2 * ahead * ahead));
}
