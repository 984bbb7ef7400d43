import { findById } from '../scene/lookup';
import type { Path, Point, Scene } from '../scene/types';
import { lowest, pixelsFrom, type Aim } from './lens';
import { LANE_WIDTH, pathIndex, type Segment } from './path-index';
import { segmentsUnder } from './segment-index';

/** A path too thin to point at is still picked from this far away. */
export const PICK_PIXELS = 7;

export interface PathHit {
  path: Path;
  /** On its centre line. */
  point: Point;
  segment: Segment;
}

/** The path under the cursor: on its street, or within a few pixels of its centre line. */
export function pickPath(
  scene: Scene,
  aim: Aim,
  accepts: (path: Path) => boolean,
  pixels = PICK_PIXELS,
): PathHit | undefined {
  const hits = segmentsUnder(pathIndex(scene), aim, pixels, () => LANE_WIDTH / 2).flatMap((hit) => {
    const path = findById(scene.paths, hit.segment.pathId);
    return path && accepts(path) ? { ...hit, path } : [];
  });
  return lowest(hits, ({ point }) => pixelsFrom(aim, point));
}

export const isPickable = ({ hidden, locked }: { hidden?: boolean; locked?: boolean }): boolean => !hidden && !locked;
