// The ground as the designer shaped it, before it is fitted to the roads. Each cell is two triangles, split from its
// north-east corner to its south-west one.
import { alongRay, atHeight, FARTHEST, type Ray } from '../picking/lens';
import type { Point, Scene, Terrain } from '../scene/types';
import { rangeOfTiles, samplerOf } from './tiles';

export type HeightAt = (x: number, z: number) => number;

const fields = new WeakMap<Terrain, HeightAt>();
const flat: HeightAt = () => 0;

/** Interpolates any grid of samples that are `spacing` apart. */
export function interpolated(sample: (column: number, row: number) => number, spacing: number): HeightAt {
  return (x, z) => {
    const column = Math.floor(x / spacing);
    const row = Math.floor(z / spacing);
    const east = x / spacing - column;
    const south = z / spacing - row;
    const northEast = sample(column + 1, row);
    const southWest = sample(column, row + 1);
    return east + south <= 1
      ? sample(column, row) * (1 - east - south) + northEast * east + southWest * south
      : sample(column + 1, row + 1) * (east + south - 1) + northEast * (1 - south) + southWest * (1 - east);
  };
}

export function heightFieldOf({ terrain }: Pick<Scene, 'terrain'>): HeightAt {
  if (!terrain) return flat;
  let field = fields.get(terrain);
  if (!field) fields.set(terrain, (field = interpolated(samplerOf(terrain), terrain.cellSize)));
  return field;
}

/** 0 where there is no terrain. */
export const groundHeight = (scene: Pick<Scene, 'terrain'>, x: number, z: number): number => heightFieldOf(scene)(x, z);

/** Where a ray first comes down on the ground, or on a surface `lift` above it. Undefined if it meets only sky. */
export function groundUnder(scene: Pick<Scene, 'terrain'>, ray: Ray, lift = 0): Point | undefined {
  const { terrain } = scene;
  if (!terrain?.tiles.length) return atHeight(ray, lift);
  const { origin, direction } = ray;
  const heightAt = heightFieldOf(scene);
  const isAbove = (metres: number) =>
    origin.y + direction.y * metres - lift > heightAt(origin.x + direction.x * metres, origin.z + direction.z * metres);

  // Only the part of the ray between the lowest and the highest ground is walked, half a cell at a time.
  const { min, max } = rangeOfTiles(terrain.tiles);
  const ends = [min - 1, max + 1].map((y) => (y + lift - origin.y) / (direction.y || 1e-12));
  const first = Math.max(0, Math.min(...ends));
  const last = Math.min(FARTHEST, Math.max(...ends));
  const stride = Math.min(last - first, terrain.cellSize / 2 / Math.sqrt(Math.max(0, 1 - direction.y * direction.y)));
  let wasAbove = isAbove(first);
  for (let near = first; near < last; near += stride) {
    const above = isAbove(near + stride);
    if (wasAbove && !above) {
      const point = alongRay(ray, lastWhere(isAbove, near, near + stride));
      return { ...point, y: heightAt(point.x, point.z) + lift };
    }
    wasAbove = above;
  }
  return undefined;
}

function lastWhere(holds: (value: number) => boolean, low: number, high: number): number {
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}
