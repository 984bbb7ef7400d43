// Where vehicles have been removed in this run. It is kept by place, since the lane may be what was taken away.
import type { Point } from '../../app/scene/types';

/** Removals in one cube of this many metres count as one place. */
const SPOT_SIZE = 8;

export interface RemovalSpot {
  position: Point;
  count: number;
}

export function tallyRemoval(spots: Map<string, RemovalSpot>, { x, y, z }: Point): void {
  const key = [x, y, z].map((coordinate) => Math.round(coordinate / SPOT_SIZE)).join();
  spots.set(key, { position: { x, y, z }, count: (spots.get(key)?.count ?? 0) + 1 });
}
