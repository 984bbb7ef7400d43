// Which lane leads where, for the arms at which the map says more than a junction would work out by itself.
import { clamp, dot, minus, rightOf } from '../../maths/vectors';
import { SHORTEST_LANE_CHANGE } from '../../network/roads/shapes';
import type { RoadNode, Settings } from '../../scene/types';
import { isJunction, isOneWay, lanesIn, outwardOf, pointOut, sectionAt, turnBetween, type End } from '../graph/graph';
import type { TurnArrow } from '../street-map';
import type { Arm } from './roads';

const ARROW_DEGREES: Record<TurnArrow, number> = {
  left: -90,
  'slight-left': -30,
  through: 0,
  'slight-right': 30,
  right: 90,
};
/** An arrow that points further than this from every way on is for a later junction. */
const WIDEST_MISS = 60;
const TURN_DEGREES = 40;
/** Between one-way roads, a junction generates no sharper turn than about this. */
const U_TURN_DEGREES = 135;

const isUTurn = (from: End, to: End) =>
  isOneWay(sectionAt(from)) && isOneWay(sectionAt(to)) && Math.abs(turnBetween(from, to)) > U_TURN_DEGREES;

interface Exit {
  end: End;
  /** Positive is toward the kerb. */
  degrees: number;
  lanes: number[];
}

export function connectionsFrom(
  from: End,
  arms: Map<End, Arm>,
  side: Settings['drivingSide'],
): NonNullable<RoadNode['connections']> {
  const { road, lanesIn: laneCount } = arms.get(from)!;
  if (!isJunction(from.hub) || from.moves.size === 0) return [];
  const lanes = lanesIn(from).length === laneCount ? lanesIn(from) : [];
  const hasArrows = from.moves.size > 1 && lanes.some(({ arrows }) => arrows);
  const isMapped = (to: End) =>
    from.moves.get(to)!.lanes?.every(([own, other]) => own < laneCount && other < arms.get(to)!.lanesOut);
  const targets = [...from.moves.keys()];
  const isWide = laneCount > 1 || targets.some((to) => arms.get(to)!.lanesOut > 1);
  if (!hasArrows && !(isWide && targets.some(isMapped)) && !targets.some((to) => isUTurn(from, to))) return [];

  const kerb = side === 'right' ? 1 : -1;
  const exits = targets
    .map((end): Exit => {
      const turn = kerb * turnBetween(from, end);
      const toKerbSide = kerb * dot(minus(pointOut(end, 20), pointOut(from, 20)), rightOf(outwardOf(from))) < 0;
      const degrees = Math.abs(turn) > U_TURN_DEGREES ? Math.abs(turn) * (toKerbSide ? 1 : -1) : turn;
      return { end, degrees, lanes: isMapped(end) ? from.moves.get(end)!.lanes!.map(([own]) => own) : [] };
    })
    .sort((a, b) => b.degrees - a.degrees);
  if (!targets.some(isMapped)) lanes.forEach(({ arrows = [] }, lane) => followArrows(exits, arrows, lane, kerb));
  fillGaps(exits, laneCount);

  const pairs = exits.flatMap((exit) => {
    const arm = arms.get(exit.end)!;
    const own = isMapped(exit.end) ? from.moves.get(exit.end)!.lanes! : [];
    return pairLanes(exit, arm, own).map(([lane, toLane]) => ({ lane, to: { arm: arm.road.id, lane: toLane } }));
  });
  return Array.from({ length: laneCount }, (_, lane) => ({
    from: road.id,
    lane,
    to: pairs.filter((pair) => pair.lane === lane).map(({ to }) => to),
  }));
}

function followArrows(exits: Exit[], arrows: TurnArrow[], lane: number, kerb: number): void {
  const straightest = exits.reduce((best, exit) => (Math.abs(exit.degrees) < Math.abs(best.degrees) ? exit : best));
  for (const arrow of arrows) {
    const degrees = kerb * ARROW_DEGREES[arrow];
    // At a fork both ways are nearly straight on, and an arrow only says which side.
    const toThatSide = exits.filter((exit) => (exit.degrees - straightest.degrees) * degrees > 0);
    const options = toThatSide.length > 0 && Math.abs(straightest.degrees) < TURN_DEGREES ? toThatSide : exits;
    const miss = (exit: Exit) => Math.abs(exit.degrees - degrees);
    const nearest = options.reduce((best, exit) => (miss(exit) < miss(best) ? exit : best));
    if (options === toThatSide || miss(nearest) <= WIDEST_MISS) nearest.lanes.push(lane);
  }
}

/** Every lane leads somewhere, and every way on has a lane. */
function fillGaps(exits: Exit[], laneCount: number): void {
  const straightest = exits.reduce((best, exit) => (Math.abs(exit.degrees) < Math.abs(best.degrees) ? exit : best));
  for (let lane = 0; lane < laneCount; lane++)
    if (!exits.some(({ lanes }) => lanes.includes(lane))) straightest.lanes.push(lane);
  exits.forEach((exit, at) => {
    if (exit.lanes.length > 0) return;
    const [kerbward, inward] = [exits.slice(0, at), exits.slice(at + 1)].map((some) =>
      some.flatMap(({ lanes }) => lanes),
    );
    exit.lanes.push(exit.degrees > 0 ? Math.max(0, ...kerbward) : Math.min(laneCount - 1, ...inward));
  });
}

function pairLanes(
  { degrees, lanes }: Exit,
  { lanesOut, length }: Arm,
  mapped: [number, number][],
): [number, number][] {
  const from = [...new Set(lanes)].sort();
  const isInner = degrees < -TURN_DEGREES && degrees > -U_TURN_DEGREES;
  const spare = lanesOut - from.length;
  const shift = isInner
    ? spare
    : Math.abs(degrees) > TURN_DEGREES
      ? 0
      : clamp(from[0], Math.min(0, spare), Math.max(0, spare));
  const pairs = from.flatMap((lane, at): [number, number][] => {
    const own = mapped.filter((pair) => pair[0] === lane);
    return own.length > 0 ? own : [[lane, clamp(at + shift, 0, lanesOut - 1)]];
  });
  // With no room to change lanes before the next junction, each lane is fed here.
  const isShort = length < (lanesOut - 1) * SHORTEST_LANE_CHANGE + 30 && Math.abs(degrees) < U_TURN_DEGREES;
  for (let toLane = 0; toLane < lanesOut && isShort; toLane++) {
    if (pairs.some((pair) => pair[1] === toLane)) continue;
    const nearest = pairs.reduce((best, pair) =>
      Math.abs(pair[1] - toLane) < Math.abs(best[1] - toLane) ? pair : best,
    );
    pairs.push([nearest[0], toLane]);
  }
  return pairs;
}
