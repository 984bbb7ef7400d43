import { clamp } from '../../maths/vectors';
import { idMaker } from '../../scene/ids';
import { findById } from '../../scene/lookup';
import type { Road, RoadNode, Scene } from '../../scene/types';
import { groundHeight } from '../../terrain/height';
import type { Added } from '../paths';
import { withArmRenamed } from './arms';
import { jointsAlong, segmentsThrough, settled, type Joint } from './divide';
import { ENDS, lineOf, nodeAt, replaced } from './lines';

/** A road between two nodes on the ground is on the ground all along. A level's height is known only at the nodes. */
export function elevationAlong(scene: Scene, road: Road, distance: number): number {
  const ends = ENDS.map((end) => nodeAt(scene, road[end]));
  if (ends.every(({ elevation }) => !elevation)) return 0;
  const [first, last] = ends.map(
    ({ position: { x, y, z }, elevation = 0 }) => y - elevation - groundHeight(scene, x, z),
  );
  const line = lineOf(scene, road);
  const { x, y, z } = line.at(distance).point;
  return settled(y - groundHeight(scene, x, z) - first - ((last - first) * distance) / line.length);
}

/** Puts a node on each road, `distance` metres along it, and keeps its shape. The first piece keeps the road's id. */
export function splitRoads(
  scene: Scene,
  cuts: readonly { road: Road; distance: number }[],
): { scene: Scene; nodeIds: string[] } {
  const newId = idMaker(scene);
  const ends = new Map<string, RoadNode>();
  const splits = cuts.map(({ road, distance }) => {
    const line = lineOf(scene, road);
    const cut = clamp(distance, line.length * 0.01, line.length * 0.99);
    const distances = [0, ...jointsAlong(line, 0, cut), ...jointsAlong(line, cut, line.length)];
    const joints = distances.map((along): Joint => ({
      ...line.at(along),
      elevation: elevationAlong(scene, road, along),
      nodeId: along === 0 ? road.from : along === line.length ? road.to : undefined,
    }));
    const spareIds = [road.id];
    const split = segmentsThrough(joints, road, (stem) => (stem === 'road' && spareIds.pop()) || newId(stem));
    ends.set(road.to, withArmRenamed(ends.get(road.to) ?? nodeAt(scene, road.to), road.id, split.roads.at(-1)!.id));
    return { ...split, road, nodeId: split.nodeIds[distances.indexOf(cut)] };
  });
  const pieces = new Map(splits.map(({ road, roads }) => [road, roads]));
  const nodes = [...replaced(scene.nodes, [...ends.values()]), ...splits.flatMap((split) => split.nodes)];
  const roads = scene.roads.flatMap((road) => pieces.get(road) ?? road);
  return { scene: { ...scene, nodes, roads }, nodeIds: splits.map(({ nodeId }) => nodeId) };
}

export function splitRoad(start: Scene, roadId: string, distance: number): Added {
  const { scene, nodeIds } = splitRoads(start, [{ road: findById(start.roads, roadId)!, distance }]);
  return { scene, id: nodeIds[0] };
}
