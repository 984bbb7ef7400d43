// The quickest ways on empty streets from one stop's berths to the next one's. It needs only the layout, so the editor
// can draw a line as it is clicked. As in the engine's routes, each road is given by the lane in which it is left.
import FlatQueue from 'flatqueue';
import { groundDistance } from '../maths/vectors';
import { pointAt } from '../network/curve';
import type { Lane } from '../network/layout-types';
import { SHORTEST_LANE_CHANGE } from '../network/roads/shapes';
import { mayUse } from '../scene/access';
import { remembered } from '../scene/remembered';
import type { VehicleType } from '../scene/types';
import type { Berth } from './berths';

const SPEED_WITH_NO_LIMIT = 14;
const TURN_SECONDS = 4;
const LANE_CHANGE_SECONDS = 2;
/** A lane that is kept for such vehicles seems this much quicker. */
const OWN_LANE_SHARE = 0.7;
const BRAKING = 1.5;

/** Seconds. A place that is this much harder to reach than another is tried only if that one leads nowhere. */
export const SLACK = 60;

export interface LineLeg {
  lanes: Int32Array;
  metres: number;
  /** From rest to rest, with nothing in the way. */
  seconds: number;
}

/** All that a search needs to know of a berth. */
export type Goal = Pick<Berth, 'lane' | 'distance' | 'position' | 'nose' | 'drawback'>;

/** A berth with the cost of getting there, and how that was done. */
export interface Arrival<Place extends Goal = Berth> {
  berth: Place;
  cost: number;
  from?: Arrival<Place>;
  lanes?: number[];
  /** A limit on the lanes that it may cross on the road where it stands. */
  mostChanges?: number;
}

/** The end of a lane, reached. */
interface Label<Place extends Goal> {
  lane: number;
  cost: number;
  before: Label<Place> | undefined;
  start: Arrival<Place>;
}

const speedOn = ({ speedLimit }: Lane, { maxSpeed }: VehicleType) =>
  Math.min(maxSpeed, speedLimit < Infinity ? speedLimit : SPEED_WITH_NO_LIMIT);

const secondsOn = (lane: Lane, metres: number, type: VehicleType) =>
  metres / speedOn(lane, type) + (lane.turn && lane.turn.side !== 'straight' ? TURN_SECONDS : 0);

/** No lane of a road, or of a track, seems quicker. */
const topSpeeds = remembered(
  (lanes: Lane[]) => [lanes],
  (lanes) => {
    const top = { road: SPEED_WITH_NO_LIMIT, rail: SPEED_WITH_NO_LIMIT };
    for (const { speedLimit, access, isRail } of lanes) {
      const kind = isRail ? 'rail' : 'road';
      top[kind] = Math.max(
        top[kind],
        (speedLimit < Infinity ? speedLimit : SPEED_WITH_NO_LIMIT) / (access ? OWN_LANE_SHARE : 1),
      );
    }
    return top;
  },
);

/** Berths that cost over `slack` seconds more than the nearest are left out, as are those that cannot be reached. */
export function arrivalsAt<Place extends Goal>(
  lanes: Lane[],
  type: VehicleType,
  starts: Arrival<Place>[],
  to: Place[],
  slack: number,
): Arrival<Place>[] {
  const [queue, done, best] = [new FlatQueue<Label<Place>>(), new Set<number>(), new Map<Place, Arrival<Place>>()];
  let limit = Infinity;
  const topSpeed = topSpeeds(lanes)[lanes[to[0].lane].isRail ? 'rail' : 'road'];
  const spread = Math.max(
    ...to.map(({ position, nose, distance }) => groundDistance(position, to[0].position) + nose - distance),
  );
  const leastLeft = ({ curve }: Lane) =>
    Math.max(0, groundDistance(pointAt(curve, curve.length), to[0].position) - spread) / topSpeed;

  const drive = (
    entry: number,
    from: number,
    cost: number,
    before: Label<Place> | undefined,
    start: Arrival<Place>,
  ) => {
    for (const lane of lanesToMoveTo(lanes, entry, lanes[entry].curve.length - from, type)) {
      if (!before && Math.abs(lane - entry) > (start.mostChanges ?? Infinity)) continue;
      const { curve, access } = lanes[lane];
      const costTo = (metres: number) =>
        cost +
        LANE_CHANGE_SECONDS * Math.abs(lane - entry) +
        secondsOn(lanes[lane], Math.max(0, metres - from), type) * (access ? OWN_LANE_SHARE : 1);
      const atEnd = costTo(curve.length);
      if (!done.has(lane)) queue.push({ lane, cost: atEnd, before, start }, atEnd + leastLeft(lanes[lane]));
      for (const berth of to) {
        const total = costTo(berth.nose);
        if (berth.lane !== lane || berth.nose < from || total >= (best.get(berth)?.cost ?? Infinity)) continue;
        best.set(berth, { berth, cost: total, from: start, lanes: [...lanesUpTo(before), lane] });
        limit = Math.min(limit, total + slack);
        if (best.size === to.length) limit = Math.min(limit, Math.max(...[...best.values()].map((each) => each.cost)));
      }
    }
  };

  for (const start of starts) drive(start.berth.lane, start.berth.nose, start.cost, undefined, start);
  while (queue.length > 0 && queue.peekValue()! < limit) {
    const label = queue.pop()!;
    if (done.has(label.lane)) continue;
    done.add(label.lane);
    for (const { lane } of lanes[label.lane].next) {
      if (mayUse(lanes[lane], type)) drive(lane, 0, label.cost, label, label.start);
    }
  }
  return [...best.values()].map((arrival) => ({ ...arrival, cost: arrival.cost + arrival.berth.drawback }));
}

/** The quickest way from one of `starts` through one of each list of places, as far as there is a way: its start first. */
export function arrivalsThrough<Place extends Goal>(
  lanes: Lane[],
  type: VehicleType,
  starts: Arrival<Place>[],
  stages: Place[][],
  slack: number,
): Arrival<Place>[] {
  let options = starts;
  for (const places of stages) {
    const next = places.length > 0 ? arrivalsAt(lanes, type, options, places, slack) : [];
    if (next.length === 0) break;
    options = next;
  }
  const arrivals = [options.reduce((a, b) => (b.cost < a.cost ? b : a))];
  for (let { from } = arrivals[0]; from; from = from.from) arrivals.push(from);
  return arrivals.reverse();
}

function lanesToMoveTo(lanes: Lane[], lane: number, room: number, type: VehicleType): number[] {
  const { road, isRail } = lanes[lane];
  if (!road || isRail || room < SHORTEST_LANE_CHANGE) return [lane];
  let [inner, outer] = [lane, lane];
  while (inner > road.abreast[0] && mayUse(lanes[inner - 1], type)) inner--;
  while (outer < road.abreast.at(-1)! && mayUse(lanes[outer + 1], type)) outer++;
  return road.abreast.filter((each) => each >= inner && each <= outer);
}

function lanesUpTo(last: Label<Goal> | undefined): number[] {
  const lanes: number[] = [];
  for (let label = last; label; label = label.before) lanes.push(label.lane);
  return lanes.reverse();
}

/** The metres along each of a leg's lanes at which it comes on and goes off. */
export const stretchesOf = (
  lanes: Lane[],
  route: ArrayLike<number>,
  from: Pick<Goal, 'distance'>,
  to: Pick<Goal, 'distance'>,
) =>
  Array.from(route, (lane, at) => ({
    lane,
    start: at === 0 ? from.distance : 0,
    end: at === route.length - 1 ? to.distance : lanes[lane].curve.length,
  }));

export function legTo(lanes: Lane[], type: VehicleType, { berth, from, lanes: route }: Arrival<Goal>): LineLeg {
  const speed = speedOn(lanes[berth.lane], type);
  const leg = { lanes: Int32Array.from(route!), metres: 0, seconds: (speed / type.acceleration + speed / BRAKING) / 2 };
  for (const { lane, start, end } of stretchesOf(lanes, route!, from!.berth, berth)) {
    leg.metres += Math.max(0, end - start);
    leg.seconds += secondsOn(lanes[lane], Math.max(0, end - start), type);
  }
  return leg;
}
