import type { Lane } from '../network/layout-types';
import { displayName, findById } from '../scene/lookup';
import type { ObjectRef, Scene } from '../scene/types';

type Owner = ObjectRef & { kind: 'paths' | 'roads' | 'nodes' };

export const quoted = (record: { id: string; name?: string }): string => `“${displayName(record)}”`;

/** What the designer would select to change a lane. */
export function ownerOf({ pathId, road, turn }: Lane): Owner {
  if (turn) return { kind: 'nodes', id: turn.nodeId };
  return road ? { kind: 'roads', id: road.roadIds[0] } : { kind: 'paths', id: pathId! };
}

export const nameOf = (scene: Scene, { kind, id }: Owner): string => quoted(findById<{ id: string }>(scene[kind], id)!);
