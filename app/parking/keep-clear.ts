// What no car may be parked on: the ground that traffic sweeps, footpaths, crossings, and the street beside a stop.
import { turned } from '../maths/vectors';
import { largestBody, type BodySize } from '../network/bodies';
import { directionAt } from '../network/curve';
import { kerbSpotNear } from '../network/kerb-spots';
import { indexLanes } from '../network/lane-index';
import type { Curve, Layout } from '../network/layout-types';
import { indexSegments } from '../picking/segment-index';
import type { Scene } from '../scene/types';
import { STOP_REACH } from '../transit/berths';
import type { Kerbs } from './kerbs';
import { slabAt, sweepOf, type Slab } from './slabs';

/** Between a passing vehicle and a parked one, at the least. */
const PASSING_ROOM = 0.15;
const FOOTPATH: BodySize = { length: 2, width: 5 };
const CROSSING_CLEARANCE = 6;
/** Along a street and across it: a line may call at either kerb. */
const STOP_ZONE: BodySize = { length: 30, width: 64 };
/** Half the widest road, and so more than any body reaches from its lane. */
const ROAD_REACH = 75;

export interface Surroundings {
  /** The slabs are the same for as long as these two are. */
  key: string;
  curves: Curve[];
  slabs: () => Slab[];
}

export function surroundingsIn(scene: Scene, layout: Layout): (kerbs: Kerbs) => Surroundings {
  const largest = largestBody(scene.vehicleTypes);
  const vehicle = { length: largest.length, width: largest.width + 2 * PASSING_ROOM };
  const ways: { curve: Curve; body: BodySize }[] = [
    ...layout.lanes.map(({ curve }) => ({ curve, body: vehicle })),
    ...layout.footpaths.map(({ curve }) => ({ curve, body: FOOTPATH })),
  ];
  const streets = [...layout.roads.values()].map(({ curve, profile: { halfWidth, sidewalk } }) => ({
    curve,
    body: { length: 2, width: 2 * (halfWidth + sidewalk) },
  }));
  const [waysNear, streetsNear] = [indexLanes(ways), indexLanes(streets)];
  const zones = indexSegments(zonesOf(scene, layout), ({ halfWidth }) => halfWidth);
  return ({ kind, curve: { box }, halfWidth }) => {
    const along = waysNear(box, halfWidth + vehicle.length / 2).map((at) => ways[at]);
    // A path's cars also keep off roads' strips and sidewalks.
    const beside = kind === 'paths' ? streetsNear(box, ROAD_REACH).map((at) => streets[at]) : [];
    const near = along.concat(beside);
    const corners = [
      { x: box.minX, y: 0, z: box.minZ },
      { x: box.maxX, y: 0, z: box.maxZ },
    ];
    const fixed = zones.near(corners, halfWidth);
    return {
      key: JSON.stringify([vehicle, fixed, beside.map(({ body }) => body.width)]),
      curves: near.map(({ curve }) => curve),
      slabs: () => near.flatMap(({ curve, body }) => sweepOf(curve, body)).concat(fixed),
    };
  };
}

function zonesOf({ crossings, stops }: Scene, { lanes }: Layout): Slab[] {
  const squares = crossings.map(({ position, heading, size }) => {
    const side = size + 2 * CROSSING_CLEARANCE;
    return slabAt(position, turned({ x: 0, y: 0, z: 1 }, heading), { length: side, width: side });
  });
  const halts = stops.flatMap(({ position }) => {
    const spot = kerbSpotNear(lanes, position, STOP_REACH, () => true);
    return spot ? slabAt(spot.position, directionAt(lanes[spot.lane].curve, spot.distance), STOP_ZONE) : [];
  });
  return [...squares, ...halts];
}
