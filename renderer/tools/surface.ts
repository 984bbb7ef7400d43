// Where the cursor lands: on the designer's level if it is over one, else on the ground.
import { atHeight } from '../../app/picking/lens';
import type { Point } from '../../app/scene/types';
import type { Pointer } from './tool';

const DOWN = { x: 0, y: -1, z: 0 };
/** Enough to find a slope that rises, and too little to find a bridge overhead. */
const STEP_UP = 2;

export const roundTo = (value: number, step: number): number => (step > 0 ? Math.round(value / step) * step : value);

/** The surface straight below a point, or a little above it. */
export function surfaceAt({ surroundings }: Pointer, { x, y, z }: Point, stepUp = STEP_UP): Point {
  return surroundings.backdropAt({ origin: { x, y: y + stepUp, z }, direction: DOWN })?.point ?? { x, y: 0, z };
}

export function onGrid({ ctrl, surroundings }: Pointer, point: Point): Point {
  const step = ctrl ? surroundings.snapSteps().snapMove : 0;
  return { x: roundTo(point.x, step), y: point.y, z: roundTo(point.z, step) };
}

export function snappedAngle({ ctrl, surroundings }: Pointer, degrees: number): number {
  return roundTo(degrees, ctrl ? surroundings.snapSteps().snapRotate : 0);
}

/** Undefined where the cursor is on the sky. Ctrl snaps it to the grid. */
export function landingOf(pointer: Pointer): Point | undefined {
  const point = pointer.surroundings.backdropAt(pointer.ray)?.point ?? atHeight(pointer.ray, 0);
  return point && pointer.ctrl ? surfaceAt(pointer, onGrid(pointer, point)) : point;
}
