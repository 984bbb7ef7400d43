// Where a vehicle could halt for a stop: on each lane of the street or railway beside it, in both directions.
import { distanceBetween, dot, groundDistance, offset, rightOf, scaled } from '../maths/vectors';
import { directionAt, pointAt } from '../network/curve';
import { kerbSpotNear, kerbSpotsNear, noseAtSpot, type KerbSpot } from '../network/kerb-spots';
import type { Lane } from '../network/layout-types';
import { withStrip } from '../parking/strip';
import { mayUse } from '../scene/access';
import { findById } from '../scene/lookup';
import { bodyLengthOf } from '../scene/trains';
import type { Point, Scene, VehicleType } from '../scene/types';

/** How far from a stop its nearest lane may be, and how much further the street's others. */
export const STOP_REACH = 30;
export const STREET_WIDTH = 32;
/** The least cosine between two lanes of one street. */
const ABREAST = 0.8;
const SECONDS_PER_METRE_AWAY = 0.5;
/** A bus halts away from the kerb only where a turn just beyond would otherwise send it round the block. */
const OFF_THE_KERB_SECONDS = 45;
const PATH_SECTION = { laneWidth: 3.5, shoulder: 0.25 };
/** From the edge of the asphalt or the ballast to where passengers stand. */
const STANDING_BACK = 1;
/** A platform goes on the other side of its track if a lane runs this near to its middle. */
const PLATFORM_ROOM = 3.2;

/** Its spot is where the middle of the halted body is. */
export interface Berth extends KerbSpot {
  /** The metres along the lane of the halted nose. */
  nose: number;
  direction: Point;
  /** Level, away from the lane, and where passengers stand on that side. */
  outward: Point;
  kerb: Point;
  /** Seconds of driving that it is worth to avoid this one. */
  drawback: number;
}

export function berthsAt(scene: Scene, lanes: Lane[], point: Point, type: VehicleType): Berth[] {
  const suits = (lane: Lane) => mayUse(lane, type);
  const nearest = kerbSpotNear(lanes, point, STOP_REACH, suits);
  if (!nearest) return [];
  const way = ({ lane, distance }: KerbSpot) => directionAt(lanes[lane].curve, distance);
  const isAtEnd = ({ lane, distance }: KerbSpot) => distance <= 0 || distance >= lanes[lane].curve.length - 0.01;
  return kerbSpotsNear(lanes, point, distanceBetween(nearest.position, point) + STREET_WIDTH, suits)
    .filter((spot) => Math.abs(dot(way(spot), way(nearest))) > ABREAST && (!isAtEnd(spot) || isAtEnd(nearest)))
    .map((spot) => berthOn(scene, lanes, spot, point, bodyLengthOf(type)));
}

function berthOn(scene: Scene, lanes: Lane[], spot: KerbSpot, stop: Point, length: number): Berth {
  const { curve, road, isRail } = lanes[spot.lane];
  const nose = noseAtSpot(curve.length, spot.distance, length);
  const distance = Math.max(0, nose - length / 2);
  const [position, direction] = [pointAt(curve, distance), directionAt(curve, distance)];
  const street = road && findById(scene.roads, road.roadIds[0])!;
  const { laneWidth, shoulder } = street ? withStrip(findById(scene.roadTypes, street.type)!, street) : PATH_SECTION;
  const place = road?.place ?? 0;
  const kerbside = scaled(rightOf(direction), scene.settings.drivingSide === 'right' ? 1 : -1);
  const kerbOn = (side: Point) => offset(position, side, (place + 0.5) * laneWidth + shoulder + STANDING_BACK);
  const isTaken = (side: Point) => kerbSpotNear(lanes, kerbOn(side), PLATFORM_ROOM, () => true) !== undefined;
  const offside = scaled(kerbside, -1);
  const outward = isRail && place === 0 && isTaken(kerbside) && !isTaken(offside) ? offside : kerbside;
  const kerb = kerbOn(outward);
  const drawback = SECONDS_PER_METRE_AWAY * groundDistance(kerb, stop) + (isRail ? 0 : OFF_THE_KERB_SECONDS * place);
  return { lane: spot.lane, distance, position, nose, direction, outward, kerb, drawback };
}
