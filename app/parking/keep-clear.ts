// What no car may be parked on: the ground that traffic sweeps, footpaths, crossings, and the street beside a stop.
import { turned } from '../maths/vectors';
import { largestBody, type BodySize } from '../network/bodies';
import { directionAt } from '../network/curve';
import { kerbSpotNear } from '../network/kerb-spots';
import { indexLanes } from '../network/lane-index';
import { lanesAlong, layoutScene, shapeOf } from '../network/layout';
import type { Curve } from '../network/layout-types';
import type { RoadShape } from '../network/roads/types';
import { roadBoxes } from '../picking/road-boxes';
import { indexSegments } from '../picking/segment-index';
import { roadsAt } from '../scene/lookup';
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
/** How far a turn may stray from the roads that it joins. */
const TURN_REACH = 30;

export interface Surroundings {
  /** The slabs are the same for as long as these two are. */
  key: string;
  curves: Curve[];
  slabs: () => Slab[];
}

interface Way {
  curve: Curve;
  body: BodySize;
}

/** Roads are shaped only near the kerbs that are asked about. */
export function surroundingsIn(scene: Scene): (kerbs: Kerbs) => Surroundings {
  const largest = largestBody(scene.vehicleTypes);
  const vehicle = { length: largest.length, width: largest.width + 2 * PASSING_ROOM };
  const paths = waysOfPaths(scene, vehicle);
  const pathsNear = indexLanes(paths);
  const zones = indexSegments(zonesOf(scene), ({ halfWidth }) => halfWidth);
  const lanes = new Map<string, Curve[]>();
  const lanesOf = (roadId: string): Curve[] => {
    if (!lanes.has(roadId)) {
      const { roadIds, curves } = lanesAlong(scene, roadId);
      for (const id of roadIds) lanes.set(id, curves);
    }
    return lanes.get(roadId)!;
  };
  return ({ kind, curve: { box }, halfWidth }) => {
    const corners = [
      { x: box.minX, y: 0, z: box.minZ },
      { x: box.maxX, y: 0, z: box.maxZ },
    ];
    const margin = halfWidth + vehicle.length / 2;
    const roadIds = roadBoxes(scene)
      .near(corners, margin + TURN_REACH)
      .map(({ road }) => road.id)
      .sort();
    const curves = [...new Set(roadIds.flatMap(lanesOf))];
    const along = indexLanes(curves.map((curve) => ({ curve })))(box, margin);
    // A path's cars also keep off roads' strips and sidewalks.
    const beside = kind === 'paths' ? roadIds.flatMap((id) => shapeOf(scene, id) ?? []).map(streetOf) : [];
    const near = [
      ...along.map((at) => ({ curve: curves[at], body: vehicle })),
      ...pathsNear(box, margin).map((at) => paths[at]),
      ...beside,
    ];
    const fixed = zones.near(corners, halfWidth);
    return {
      key: JSON.stringify([vehicle, fixed, beside.map(({ body }) => body.width)]),
      curves: near.map(({ curve }) => curve),
      slabs: () => near.flatMap(({ curve, body }) => sweepOf(curve, body)).concat(fixed),
    };
  };
}

const streetOf = ({ curve, profile: { halfWidth, sidewalk } }: RoadShape): Way => ({
  curve,
  body: { length: 2, width: 2 * (halfWidth + sidewalk) },
});

/** All that no road accounts for. */
function waysOfPaths(scene: Scene, vehicle: BodySize): Way[] {
  if (scene.paths.length === 0) return [];
  const { lanes, footpaths } = layoutScene(scene);
  const own = lanes.filter(({ road, turn }) => !road && !(turn && roadsAt(scene, turn.nodeId).length > 0));
  return [
    ...own.map(({ curve }) => ({ curve, body: vehicle })),
    ...footpaths.map(({ curve }) => ({ curve, body: FOOTPATH })),
  ];
}

function zonesOf(scene: Scene): Slab[] {
  const { crossings, stops } = scene;
  const squares = crossings.map(({ position, heading, size }) => {
    const side = size + 2 * CROSSING_CLEARANCE;
    return slabAt(position, turned({ x: 0, y: 0, z: 1 }, heading), { length: side, width: side });
  });
  const halts = stops.flatMap(({ position }) => {
    const { lanes } = layoutScene(scene);
    const spot = kerbSpotNear(lanes, position, STOP_REACH, () => true);
    return spot ? slabAt(spot.position, directionAt(lanes[spot.lane].curve, spot.distance), STOP_ZONE) : [];
  });
  return [...squares, ...halts];
}
