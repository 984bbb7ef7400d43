import { turnOf } from '../signals/movements';
import { directionAt } from './curve';
import type { Lane } from './layout-types';
import type { Passage } from './passages';
import type { NetworkLane } from './types';

/** A fork that turns less than about 25° in its first metres needs no indicator. */
const FORK_LENGTH = 20;
const INDICATED_SINE = 0.42;

export function turnsOn({ curve, previous, turn }: Lane, lanes: Lane[], passages: Passage[]): NetworkLane['turns'] {
  if (turn) return turn.side === 'straight' ? [] : [{ start: 0, end: curve.length, side: turn.side }];
  const turns = passages.flatMap(({ crossingId, from, to, start, end }): NetworkLane['turns'] => {
    const side = turnOf(from, to);
    if (start >= end || (side !== 'left' && side !== 'right')) return [];
    const isOnlyWay = passages.every(
      (other) => other.crossingId !== crossingId || other.from !== from || other.to === to,
    );
    return isOnlyWay ? [{ start, end, side }] : [];
  });
  if (passages.length > 0 || !previous.some((lane) => lanes[lane].next.length > 1)) return turns;
  const end = Math.min(curve.length, FORK_LENGTH);
  const [from, to] = [directionAt(curve, 0), directionAt(curve, end)];
  const leftward = from.z * to.x - from.x * to.z;
  return Math.abs(leftward) > INDICATED_SINE ? [{ start: 0, end, side: leftward > 0 ? 'left' : 'right' }] : [];
}
