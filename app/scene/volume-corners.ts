import { plus, turned } from '../maths/vectors';
import { QUADRANTS } from '../meshes/mesh';
import type { Point, Volume } from './types';

export type VolumeShape = Pick<Volume, 'position' | 'heading' | 'size'>;

/** The corners of its floor, or of the level `up` metres above that. */
export const volumeCorners = ({ position, heading, size }: VolumeShape, up = 0): Point[] =>
  QUADRANTS.map(([side, end]) =>
    plus(position, turned({ x: (side * size.x) / 2, y: up, z: (end * size.z) / 2 }, heading)),
  );

export function volumeEdges(volume: VolumeShape): Point[][] {
  const [floor, lid] = [volumeCorners(volume), volumeCorners(volume, volume.size.y)];
  return [[...floor, floor[0]], [...lid, lid[0]], ...floor.map((corner, at) => [corner, lid[at]])];
}
