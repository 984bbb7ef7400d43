import { clamp } from '../../maths/vectors';
import { idMaker } from '../../scene/ids';
import { findById } from '../../scene/lookup';
import type { Road, Scene } from '../../scene/types';
import { groundHeight } from '../../terrain/height';
import type { Added } from '../paths';
import { withArmRenamed } from './arms';
import { jointsAlong, segmentsThrough, type Joint } from './divide';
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
  return y - groundHeight(scene, x, z) - first - ((last - first) * distance) / line.length;
}

/** Puts a node on a road, `distance` metres along it, and keeps its shape. The first piece keeps the road's id. */
export function splitRoad(scene: Scene, roadId: string, distance: number): Added {
  const road = findById(scene.roads, roadId)!;
  const line = lineOf(scene, road);
  const cut = clamp(distance, line.length * 0.01, line.length * 0.99);
  const distances = [0, ...jointsAlong(line, 0, cut), ...jointsAlong(line, cut, line.length)];
  const joints = distances.map((along): Joint => ({
    ...line.at(along),
    elevation: elevationAlong(scene, road, along),
  }));
  const { scene: divided, nodeIds } = replaceRoad(scene, road, joints);
  return { scene: divided, id: nodeIds[distances.indexOf(cut)] };
}

/** Segments through these joints take a road's place and all its settings. The first and last are its own nodes. */
export function replaceRoad(scene: Scene, road: Road, joints: Joint[]): { scene: Scene; nodeIds: string[] } {
  const tied = joints.with(0, { ...joints[0], nodeId: road.from }).with(-1, { ...joints.at(-1)!, nodeId: road.to });
  const newId = idMaker(scene);
  const spareIds = [road.id];
  const { nodeIds, nodes, roads } = segmentsThrough(
    tied,
    road,
    (stem) => (stem === 'road' && spareIds.pop()) || newId(stem),
  );
  const end = withArmRenamed(nodeAt(scene, road.to), road.id, roads.at(-1)!.id);
  return {
    nodeIds,
    scene: {
      ...scene,
      nodes: [...replaced(scene.nodes, [end]), ...nodes],
      roads: scene.roads.flatMap((other) => (other === road ? roads : other)),
    },
  };
}
