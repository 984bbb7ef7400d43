// A citizen's way by car, from the kerb outside one place to the kerb outside another.
import { hash, uniform } from '../../app/maths/random';
import { groundDistance } from '../../app/maths/vectors';
import { kerbSpotNear, type KerbSpot } from '../../app/network/kerb-spots';
import type { Lane } from '../../app/network/layout-types';
import { BARRIER_FROM_SPEED } from '../../app/network/roads/junction';
import { PLACE_REACH } from '../../app/scene/places';
import type { Building, VehicleType } from '../../app/scene/types';
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { routeErrand } from '../errands/send';
import { delayOn } from '../measures/lanes';
import { drivingPoints } from '../routing/fixed-costs';
import type { Segments } from '../routing/segments';
import { DRAW, pickWeighted } from '../state/random';
import type { World } from '../state/state';
import { BEELINE_SPEED } from '../walking/estimates';
import type { Drive } from './state';

/** Getting to the car, finding somewhere to leave it and walking from there: it is what makes other ways worth taking. */
const PARKING_SECONDS = { least: 30, range: 570 };
const SHORTEST_LANE = 20;

const doors = new WeakMap<Segments, WeakMap<Building, KerbSpot[]>>();
const carPools = new WeakMap<VehicleType[], { type: number; weight: number }[]>();

function carOf({ scene: { vehicleTypes } }: World, seed: number): number | undefined {
  if (!carPools.has(vehicleTypes)) {
    const cars = vehicleTypes.flatMap((each, type) => (each.class === 'car' ? [{ type, weight: each.weight }] : []));
    carPools.set(vehicleTypes, cars);
  }
  const cars = carPools.get(vehicleTypes)!;
  return cars.length > 0 ? pickWeighted(cars, seed, DRAW.type).type : undefined;
}

/** The nearest kerb and, as there are no U-turns, the one opposite. */
function doorsOf({ network: { lanes }, router }: World, type: number, place: Building): KerbSpot[] {
  const segments = router.segmentsFor(type);
  const known = doors.get(segments) ?? doors.set(segments, new WeakMap()).get(segments)!;
  if (known.has(place)) return known.get(place)!;
  const suits = (lane: Lane, index: number) =>
    lane.road !== undefined &&
    lane.curve.length >= SHORTEST_LANE &&
    lane.speedLimit < BARRIER_FROM_SPEED &&
    lane.road.abreast.find((each) => router.isOpen(lanes[each], type)) === index;
  const near = kerbSpotNear(lanes, place.position, PLACE_REACH, suits);
  const own = near && lanes[near.lane].road!;
  const isOpposite = ({ road }: Lane) => road?.roadIds[0] === own!.roadIds.at(-1) && road?.abreast !== own!.abreast;
  const far = near && kerbSpotNear(lanes, near.position, 40, (lane, index) => isOpposite(lane) && suits(lane, index));
  known.set(place, [near ?? [], far ?? []].flat());
  return known.get(place)!;
}

/** `seed` is the citizen's. */
export function planDrive(
  world: World,
  seed: number,
  from: Building,
  to: Building,
): (Drive & { seconds: number }) | undefined {
  const type = carOf(world, seed);
  if (type === undefined) return undefined;
  const halts = doorsOf(world, type, to);
  for (const start of halts.length > 0 ? doorsOf(world, type, from) : []) {
    const found = routeErrand(world, { type, seed, from: start, to: halts });
    if (!found) continue;
    const end = halts.find(({ lane }) => lane === found.lanes.at(-1))!;
    const onFoot = groundDistance(from.position, start.position) + groundDistance(to.position, end.position);
    const badLuck = uniform(hash(seed, DRAW.place), end.lane);
    const parking = PARKING_SECONDS.least + PARKING_SECONDS.range * badLuck * badLuck;
    const driving = found.points / POINTS_PER_SECOND + secondsToEnd(world, start) - secondsToEnd(world, end);
    const seconds = Math.max(0, driving) + parking + onFoot / BEELINE_SPEED.toKerb;
    return { type, from: start, to: halts, route: found.lanes, seconds };
  }
  return undefined;
}

function secondsToEnd({ network, state }: World, { lane, distance }: KerbSpot): number {
  const { length } = network.lanes[lane];
  const whole = drivingPoints(network.lanes[lane]) / POINTS_PER_SECOND + delayOn(state.measures, lane, length);
  return whole * (1 - distance / length);
}
