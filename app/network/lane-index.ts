import Flatbush from 'flatbush';
import { boxOf, type Box } from './curve';
import type { Lane } from './layout-types';

/** Finds the lanes whose bounding boxes come within `margin` of a box, in the order of the lanes. */
export type LaneSearch = (box: Box, margin: number) => number[];

export function indexLanes(lanes: Pick<Lane, 'curve'>[]): LaneSearch {
  if (lanes.length === 0) return () => [];
  const index = new Flatbush(lanes.length);
  for (const { curve } of lanes) {
    const { minX, minZ, maxX, maxZ } = boxOf(curve);
    index.add(minX, minZ, maxX, maxZ);
  }
  index.finish();
  return ({ minX, minZ, maxX, maxZ }, margin) =>
    index.search(minX - margin, minZ - margin, maxX + margin, maxZ + margin).sort((a, b) => a - b);
}

export const boxAround = ({ x, z }: { x: number; z: number }): Box => ({ minX: x, minZ: z, maxX: x, maxZ: z });
