import { nearestOnCurve } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Lane } from '../network/layout-types';
import { displayName, findById } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import type { RecordRef } from './fix';

export type Owner = RecordRef<'paths' | 'roads' | 'nodes'>;

export const quoted = (record: { id: string; name?: string }): string => `“${displayName(record)}”`;

/** What the designer would select to change a lane. */
export function ownerOf({ pathId, road, turn }: Lane): Owner {
  if (turn) return { kind: 'nodes', id: turn.nodeId };
  return road ? { kind: 'roads', id: road.roadIds[0] } : { kind: 'paths', id: pathId! };
}

/** Of a lane that runs through several roads, the one at a point. */
export function ownerAt(scene: Scene, lane: Lane, point: Point): Owner {
  const { road } = lane;
  if (!road) return ownerOf(lane);
  const gaps = road.roadIds.map((id) => nearestOnCurve(layoutScene(scene).roads.get(id)!.curve, point).gap);
  return { kind: 'roads', id: road.roadIds[gaps.indexOf(Math.min(...gaps))] };
}

export const quotedName = (scene: Scene, { kind, id }: RecordRef): string =>
  quoted(findById<{ id: string }>(scene[kind], id)!);

export const armName = (scene: Scene, armId: string): string =>
  quoted(findById(scene.roads, armId) ?? findById(scene.paths, armId)!);
