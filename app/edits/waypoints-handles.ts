// A smooth point's two handles lie on one line, but may differ in length.
import { LIMITS } from '../scene/limits';
import type { Point, Waypoint } from '../scene/types';
import { clampedTo, storable } from './storable';
import { scaled } from '../maths/vectors';

type Handles = Pick<Waypoint, 'handle' | 'backRatio'>;

/** 1 is the forward handle and −1 the backward one. */
export type Side = 1 | -1;

/** A handle's offset from its point, as a multiple of `handle`. */
export const handleFactor = ({ backRatio = 1 }: Handles, side: Side): number => (side === 1 ? 1 : -backRatio);

export function handleOffset(point: Handles, side: Side): Point | undefined {
  return point.handle && scaled(point.handle, handleFactor(point, side));
}

/** Multiplies the length of each of a draft's handles. */
export function stretchHandles(draft: Handles, forward: number, backward: number): void {
  if (!draft.handle) return;
  const ratio = ((draft.backRatio ?? 1) * backward) / forward;
  draft.handle = storable(scaled(draft.handle, forward));
  draft.backRatio = clampedTo(Number(ratio.toPrecision(5)), LIMITS.backRatio);
  if (draft.backRatio === 1) delete draft.backRatio;
}

/** Swaps a draft's handles, for a path that is driven the other way. */
export function flipHandles(draft: Handles): void {
  if (!draft.handle) return;
  const { backRatio = 1 } = draft;
  draft.handle = scaled(draft.handle, -1);
  stretchHandles(draft, backRatio, 1 / backRatio);
}
