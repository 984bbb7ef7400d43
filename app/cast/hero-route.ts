// What a hero's points come to on the lanes: the quickest way through them on empty streets. It needs only the layout,
// so the editor draws, the export writes and the engine drives the very same route.
import { distanceBetween } from '../maths/vectors';
import { pointAt } from '../network/curve';
import { kerbSpotNear, kerbSpotsNear, noseAtSpot, type KerbSpot } from '../network/kerb-spots';
import type { Lane } from '../network/layout-types';
import { SHORTEST_LANE_CHANGE } from '../network/roads/shapes';
import { mayUse } from '../scene/access';
import { findById } from '../scene/lookup';
import type { Hero, Point, Scene, VehicleType } from '../scene/types';
import { STREET_WIDTH } from '../transit/berths';
import { arrivalsThrough, SLACK, type Goal } from '../transit/legs';

/** How far from a hero, or from a point of its route, the nearest lane may be: the middle of a wide junction will do. */
export const HERO_REACH = 25;
const SAME_PLACE = 0.5;
/** So a point on the wrong side of a street is passed on the right side, rather than by way of the next block. */
const SECONDS_PER_METRE_AWAY = 1;

export interface Way {
  /** Each road by the lane in which it is left. */
  lanes: number[];
  /** For each point, as far as there is a way: where it is passed, and that road's place in `lanes`. */
  passes: { at: number; spot: KerbSpot }[];
}

export interface HeroPlan extends Way {
  /** Where the middle of its body stands. Undefined with no lane near. */
  start: Goal | undefined;
  isWhole: boolean;
}

export const typeOfHero = (scene: Scene, { vehicle }: Hero): VehicleType => findById(scene.vehicleTypes, vehicle)!;

const suiting = (type: VehicleType) => (lane: Lane) => !lane.isRail && mayUse(lane, type);

export const heroSpotNear = (lanes: Lane[], point: Point, type: VehicleType): KerbSpot | undefined =>
  kerbSpotNear(lanes, point, HERO_REACH, suiting(type));

const plans = new WeakMap<Hero, { lanes: WeakRef<Lane[]>; type: VehicleType; plan: HeroPlan }>();

export function planHero(scene: Scene, lanes: Lane[], hero: Hero): HeroPlan {
  const [type, known] = [typeOfHero(scene, hero), plans.get(hero)];
  if (known?.lanes.deref() === lanes && known.type === type) return known.plan;
  const start = startOfHero(lanes, hero.position, type);
  const way = start ? wayThrough(lanes, type, start, hero.route) : { lanes: [], passes: [] };
  const plan = { ...way, start, isWhole: hero.route.length > 0 && way.passes.length === hero.route.length };
  plans.set(hero, { lanes: new WeakRef(lanes), type, plan });
  return plan;
}

export function startOfHero(lanes: Lane[], position: Point, type: VehicleType): Goal | undefined {
  const spot = heroSpotNear(lanes, position, type);
  if (!spot) return undefined;
  const { curve } = lanes[spot.lane];
  const nose = noseAtSpot(curve.length, spot.distance, type.length);
  const distance = Math.max(0, nose - type.length / 2);
  return { lane: spot.lane, distance, position: pointAt(curve, distance), nose, drawback: 0 };
}

export function wayThrough(lanes: Lane[], type: VehicleType, start: Goal, points: Point[]): Way {
  const goals = points.map((point) => goalsAt(lanes, point, type));
  const mostChanges = Math.floor((lanes[start.lane].curve.length - start.nose) / SHORTEST_LANE_CHANGE);
  const drive = (slack: number) =>
    arrivalsThrough(lanes, type, [{ berth: start, cost: 0, mostChanges }], goals, slack).slice(1);
  let arrivals = drive(SLACK);
  if (arrivals.length < points.length) arrivals = drive(Infinity);
  const way: Way = { lanes: [start.lane], passes: [] };
  for (const arrival of arrivals) {
    way.lanes = way.lanes.slice(0, -1).concat(arrival.lanes!);
    way.passes.push({ at: way.lanes.length - 1, spot: arrival.berth });
  }
  return way;
}

/** A point stands for its path, for every lane of its road or, in a junction, for every arm. */
function goalsAt(lanes: Lane[], point: Point, type: VehicleType): Goal[] {
  const nearest = heroSpotNear(lanes, point, type);
  if (!nearest) return [];
  const away = ({ position }: KerbSpot) => distanceBetween(position, point);
  const isAtEnd = ({ lane, distance }: KerbSpot) => distance <= 0.01 || distance >= lanes[lane].curve.length - 0.01;
  const roadIds = lanes[nearest.lane].road?.roadIds;
  const isAlike = (spot: KerbSpot) =>
    away(spot) < away(nearest) + SAME_PLACE ||
    (roadIds && isAtEnd(nearest) && isAtEnd(spot)) ||
    lanes[spot.lane].road?.roadIds.some((id) => roadIds?.includes(id));
  return kerbSpotsNear(lanes, point, HERO_REACH + STREET_WIDTH, suiting(type))
    .filter((spot) => away(spot) < away(nearest) + STREET_WIDTH && isAlike(spot))
    .map((spot) => ({ ...spot, nose: spot.distance, drawback: SECONDS_PER_METRE_AWAY * away(spot) }));
}
