import type { BodySize } from '../bodies';
import { boxOf } from '../curve';
import { indexLanes } from '../lane-index';
import type { Lane } from '../layout-types';
import type { Conflict } from '../types';
import { sweepLanes, type Sweep } from './sweep';
import { touchingCells, type Touch } from './touching-cells';
import { zonesOf, type Zone, type ZoneSide } from './zones';

/** Cells this near along one route are a leader's and its follower's business, not a conflict. */
const FOLLOWING_RANGE = 15;

export interface FoundConflict {
  conflict: Conflict;
  entry: ZoneSide['entry'];
}

/** Every pair of overlapping lanes costs time, so a pile of about fifty or more is refused. */
const MOST_TOUCHES = { perCell: 150, spare: 20_000 };

interface Pair {
  forward: number;
  back: number;
  isSameLane: boolean;
  zones: Zone[];
  touches: number;
}

/** There are many more pairs than lanes, so they are remembered by identity and not by a key that must be spelt out. */
const pairs = new WeakMap<Sweep, WeakMap<Sweep, Pair>>();

/** Both sides of every zone, with no gates yet; or none, and the first lane that too many others lie on. */
export function findConflicts(lanes: Lane[], large: BodySize): { found: FoundConflict[]; buriedLane?: number } {
  const sweeps = sweepLanes(lanes, large);
  const search = indexLanes(lanes);
  const gaps = lanes.map((lane) => gapsToLanesAhead(lanes, lane));
  const found: FoundConflict[] = [];
  for (const [a, { curve }] of lanes.entries()) {
    let touchesLeft = MOST_TOUCHES.perCell * sweeps[a].count + MOST_TOUCHES.spare;
    for (const b of search(boxOf(curve), large.length + large.width)) {
      if (b < a) continue;
      const [forward, back] = [gaps[a].get(b) ?? Infinity, gaps[b].get(a) ?? Infinity];
      const { zones, touches } = pairOf(sweeps[a], sweeps[b], forward, back, a === b);
      touchesLeft -= touches;
      if (touchesLeft < 0) return { found: [], buriedLane: a };
      for (const zone of zones) {
        const [first, second] = [conflictOf(zone[0], a, found.length), conflictOf(zone[1], b, found.length + 1)];
        first.rival = second;
        second.rival = first;
        found.push({ conflict: first, entry: zone[0].entry }, { conflict: second, entry: zone[1].entry });
      }
    }
  }
  return { found };
}

function conflictOf(side: ZoneSide, lane: number, index: number): Conflict {
  const { start, end, alongside, headOnLength, spacings } = side;
  return { index, lane, start, end, rival: undefined!, gate: -1, alongside, headOnLength, spacings };
}

/** `forward` is the road from the end of `a` to the start of `b`, and `back` that from `b` to `a`. */
function pairOf(a: Sweep, b: Sweep, forward: number, back: number, isSameLane: boolean): Pair {
  const known = pairs.get(a)?.get(b);
  if (known?.forward === forward && known.back === back && known.isSameLane === isSameLane) return known;
  const onOneRoute = (touch: Touch) => {
    const aToB = (a.count - touch.a) * a.cellLength + forward + touch.b * b.cellLength;
    const bToA = (b.count - touch.b) * b.cellLength + back + touch.a * a.cellLength;
    const within = isSameLane ? (touch.b - touch.a) * a.cellLength : Infinity;
    return touch.alignment > -0.5 && Math.min(aToB, bToA, within) < FOLLOWING_RANGE;
  };
  const touches = touchingCells(a, b, onOneRoute, isSameLane);
  const pair = { forward, back, isSameLane, zones: zonesOf(touches, a, b), touches: touches.length };
  pairs.set(a, (pairs.get(a) ?? new WeakMap()).set(b, pair));
  return pair;
}

function gapsToLanesAhead(lanes: Lane[], from: Lane): Map<number, number> {
  const gaps = new Map<number, number>();
  const visit = ({ next }: Lane, gap: number) => {
    for (const { lane } of next) {
      if (gap >= (gaps.get(lane) ?? FOLLOWING_RANGE)) continue;
      gaps.set(lane, gap);
      visit(lanes[lane], gap + lanes[lane].curve.length);
    }
  };
  visit(from, 0);
  return gaps;
}
