// What differs between the lanes of two layouts.
import { laneMapping } from './lane-mapping';
import type { Lane } from './layout-types';

export interface LaneChanges {
  /** For each old lane its new index, and for each new lane its old one; −1 where there is none. */
  newIndex: Int32Array;
  oldIndex: Int32Array;
  isRenumbered: boolean;
  /** Whether any lane has come or gone, or leads somewhere else. */
  isRelinked: boolean;
  /** The lanes that are new, lie elsewhere, belong to a rebuilt junction or have other neighbours. */
  changed: number[];
}

export function compareLanes(before: Lane[], after: Lane[]): LaneChanges {
  const newIndex = laneMapping(before, after);
  const oldIndex = new Int32Array(after.length).fill(-1);
  let isRenumbered = before.length !== after.length;
  for (let old = 0; old < before.length; old++) {
    if (newIndex[old] >= 0) oldIndex[newIndex[old]] = old;
    if (newIndex[old] !== old) isRenumbered = true;
  }
  let isRelinked = isRenumbered;
  const changed: number[] = [];
  for (let index = 0; index < after.length; index++) {
    const lane = after[index];
    const old = oldIndex[index] < 0 ? undefined : before[oldIndex[index]];
    if (old === lane && !isRenumbered) continue;
    const isLinkedAlike = old && sameLinks(old, lane, newIndex);
    if (!isLinkedAlike) isRelinked = true;
    if (!isLinkedAlike || old.curve !== lane.curve || old.turn !== lane.turn) changed.push(index);
  }
  return { newIndex, oldIndex, isRenumbered, isRelinked, changed };
}

function sameLinks(old: Lane, { next, previous }: Lane, newIndex: Int32Array): boolean {
  if (old.next.length !== next.length || old.previous.length !== previous.length) return false;
  for (let at = 0; at < next.length; at++) if (newIndex[old.next[at].lane] !== next[at].lane) return false;
  for (let at = 0; at < previous.length; at++) if (newIndex[old.previous[at]] !== previous[at]) return false;
  return true;
}

/** These lanes, and all that end within `metres` before one of them or start within as much after. */
export function withLanesNear(lanes: Lane[], some: number[], metres: number): number[] {
  if (some.length === lanes.length) return some;
  const onward = lanesWithin(lanes, some, metres, lanesAfter);
  const back = lanesWithin(lanes, some, metres, lanesBefore);
  return [...new Set([...some, ...onward.keys(), ...back.keys()])];
}

/** The lanes less than `metres` on from any of some, and the length of road between. */
export function lanesWithin(
  lanes: Lane[],
  from: number[],
  metres: number,
  neighbours: (lane: Lane) => number[],
): Map<number, number> {
  const gaps = new Map<number, number>();
  const visit = (index: number, gap: number) => {
    if (gap >= metres) return;
    for (const lane of neighbours(lanes[index])) {
      if (gap >= (gaps.get(lane) ?? metres)) continue;
      gaps.set(lane, gap);
      visit(lane, gap + lanes[lane].curve.length);
    }
  };
  for (const lane of from) visit(lane, 0);
  return gaps;
}

export const lanesAfter = ({ next }: Lane): number[] => next.map(({ lane }) => lane);
export const lanesBefore = ({ previous }: Lane): number[] => previous;
