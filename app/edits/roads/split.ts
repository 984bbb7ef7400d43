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

/**
 * Swaps each road for segments through its joints, of which the first and last are its own nodes. The first piece
 * keeps the road's id. `nodeIds` has, for each road, one for each joint.
 */
export function redivideRoads(
  scene: Scene,
  divided: ReadonlyMap<Road, Joint[]>,
): { scene: Scene; nodeIds: string[][] } {
  const newId = idMaker(scene);
  const ends = new Map<string, RoadNode>();
  const splits = [...divided].map(([road, joints]) => {
    const tied = (at: number, nodeId: string) => ({ ...joints.at(at)!, nodeId, point: nodeAt(scene, nodeId).position });
    const spareIds = [road.id];
    const split = segmentsThrough(
      scene,
      [tied(0, road.from), ...joints.slice(1, -1), tied(-1, road.to)],
      road,
      (stem) => (stem !== 'node' && spareIds.pop()) || newId(stem),
    );
    if (split.roads.length > 1)
      ends.set(road.to, withArmRenamed(ends.get(road.to) ?? nodeAt(scene, road.to), road.id, split.roads.at(-1)!.id));
    return { ...split, road };
  });
  const pieces = new Map(splits.map(({ road, roads }) => [road, roads]));
  const added = splits.flatMap((split) => split.nodes);
  const nodes = added.length > 0 ? [...replaced(scene.nodes, [...ends.values()]), ...added] : scene.nodes;
  const roads = scene.roads.flatMap((road) => pieces.get(road) ?? road);
  return { scene: { ...scene, nodes, roads }, nodeIds: splits.map(({ nodeIds }) => nodeIds) };
}

/** Puts a node on each road at each of its distances, and keeps its shape. `nodeIds` are in the same order. */
export function cutRoads(start: Scene, cuts: ReadonlyMap<Road, number[]>): { scene: Scene; nodeIds: string[] } {
  const splits = [...cuts].map(([road, wanted]) => {
    const line = lineOf(start, road);
    const within = wanted.map((distance) => clamp(distance, line.length * 0.01, line.length * 0.99));
    const ends = [0, ...new Set(within.toSorted((a, b) => a - b)), line.length];
    const distances = [0, ...ends.slice(1).flatMap((to, at) => jointsAlong(line, ends[at], to))];
    const joints = distances.map((along): Joint => ({
      ...line.at(along),
      elevation: elevationAlong(start, road, along),
    }));
    return { road, joints, cutsAt: within.map((cut) => distances.indexOf(cut)) };
  });
  const { scene, nodeIds } = redivideRoads(start, new Map(splits.map(({ road, joints }) => [road, joints])));
  return { scene, nodeIds: splits.flatMap(({ cutsAt }, index) => cutsAt.map((at) => nodeIds[index][at])) };
}

/** One node on each. */
export const splitRoads = (start: Scene, cuts: readonly { road: Road; distance: number }[]) =>
  cutRoads(start, new Map(cuts.map(({ road, distance }) => [road, [distance]])));

export function splitRoad(start: Scene, roadId: string, distance: number): Added {
  const { scene, nodeIds } = splitRoads(start, [{ road: findById(start.roads, roadId)!, distance }]);
  return { scene, id: nodeIds[0] };
}
