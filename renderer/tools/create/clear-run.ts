import { distanceBetween, minus, offset, plus, unit } from '../../../app/maths/vectors';
import type { Point } from '../../../app/scene/types';
import { backdropUnder, surfaceAt } from '../surface';
import type { Pointer } from '../tool';

const STRIDE = 4;
/** More than this in one stride is no slope but an edge. */
const DROP = 2;
/** Walls are felt for above the kerbs. */
const BUMPER = { x: 0, y: 1, z: 0 };

/** How far, up to `most` metres, a street can run over the level before it meets a wall or a drop. */
export function clearRun(pointer: Pointer, start: Point, direction: Point, most: number): number {
  if (!backdropUnder(pointer, start)) return most;
  let here = start;
  for (let metres = 0; metres < most; metres += STRIDE) {
    const next = surfaceAt(pointer, offset(here, direction, STRIDE));
    const origin = plus(here, BUMPER);
    const wall = pointer.surroundings.backdropAt({ origin, direction: unit(minus(next, here)) })?.point;
    const isBlocked = wall && distanceBetween(origin, wall) <= distanceBetween(here, next);
    if (isBlocked || here.y - next.y > DROP) return metres;
    here = next;
  }
  return most;
}
