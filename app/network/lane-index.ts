import Flatbush from 'flatbush';
import type { Box, Lane } from './layout-types';

/** Finds the lanes whose bounding boxes come within `margin` of a box, in the order of the lanes. */
export type LaneSearch = (box: Box, margin: number) => number[];

export function indexLanes(lanes: { curve: { box: Box } }[]): LaneSearch {
  if (lanes.length === 0) return () => [];
  const index = new Flatbush(lanes.length);
  for (const { curve } of lanes) {
    const { minX, minZ, maxX, maxZ } = curve.box;
    index.add(minX, minZ, maxX, maxZ);
  }
  index.finish();
  return ({ minX, minZ, maxX, maxZ }, margin) => {
    if (minX - margin > index.maxX || maxX + margin < index.minX) return [];
    if (minZ - margin > index.maxY || maxZ + margin < index.minY) return [];
    return index.search(minX - margin, minZ - margin, maxX + margin, maxZ + margin).sort((a, b) => a - b);
  };
}

const searches = new WeakMap<Lane[], LaneSearch>();

/** An index that lives as long as the lanes do. */
export const searchOf = (lanes: Lane[]): LaneSearch =>
  searches.get(lanes) ?? searches.set(lanes, indexLanes(lanes)).get(lanes)!;

export const boxAround = ({ x, z }: { x: number; z: number }): Box => ({ minX: x, minZ: z, maxX: x, maxZ: z });
