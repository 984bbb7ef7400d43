// Where the cursor lands: on the designer's level if it is over one, else on the ground.
import { isModelFile } from '../../app/desktop/model-url';
import { distanceBetween, plus, turned } from '../../app/maths/vectors';
import type { Ray } from '../../app/picking/lens';
import { findById } from '../../app/scene/lookup';
import type { Point, Scene } from '../../app/scene/types';
import { groundHeight, groundUnder } from '../../app/terrain/height';
import { currentScene } from '../document/document';
import type { Pointer } from './tool';

const DOWN = { x: 0, y: -1, z: 0 };
/** Enough to find a slope that rises, and too little to find a bridge overhead. */
const STEP_UP = 2;
const RING_CORNERS = 64;

export const roundTo = (value: number, step: number): number => (step > 0 ? Math.round(value / step) * step : value);

/** Flat ground hides nothing, so a level may lie below it. */
const isShaped = (ground: Point): boolean => ground.y !== 0;

/** Where a ray meets the level, unless terrain is in the way; else where it meets the ground. */
export function firstSurface(ray: Ray, onLevel: Point | undefined): Point | undefined {
  const onGround = groundUnder(currentScene(), ray);
  if (!onLevel || !onGround) return onLevel ?? onGround;
  const isNearer = distanceBetween(ray.origin, onGround) < distanceBetween(ray.origin, onLevel);
  return isShaped(onGround) && isNearer ? onGround : onLevel;
}

export const backdropUnder = ({ surroundings }: Pick<Pointer, 'surroundings'>, { x, y, z }: Point, stepUp = STEP_UP) =>
  surroundings.backdropAt({ origin: { x, y: y + stepUp, z }, direction: DOWN });

export const levelAt = (pointer: Pick<Pointer, 'surroundings'>, point: Point, stepUp: number): Point | undefined =>
  backdropUnder(pointer, point, stepUp)?.point;

/** The surface straight below a point, or a little above it. */
export function surfaceAt(pointer: Pick<Pointer, 'surroundings'>, point: Point, stepUp = STEP_UP): Point {
  const { x, z } = point;
  const onLevel = levelAt(pointer, point, stepUp);
  const onGround = { x, y: groundHeight(currentScene(), x, z), z };
  return onLevel && !(isShaped(onGround) && onGround.y > onLevel.y) ? onLevel : onGround;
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
  const point = firstSurface(pointer.ray, pointer.surroundings.backdropAt(pointer.ray)?.point);
  return point && pointer.ctrl ? surfaceAt(pointer, onGrid(pointer, point)) : point;
}

/** A brush's rim. */
export function ringOnGround(scene: Pick<Scene, 'terrain'>, centre: Point, radius: number): Point[] {
  return Array.from({ length: RING_CORNERS + 1 }, (_, corner) => {
    const { x, z } = plus(centre, turned({ x: radius, y: 0, z: 0 }, (360 * corner) / RING_CORNERS));
    return { x, y: groundHeight(scene, x, z), z };
  });
}

/** Over a model, as against an image or open ground. */
export function isOverLevel({ backdrops }: Scene, pointer: Pointer, point: Point): boolean {
  const under = backdropUnder(pointer, point);
  const backdrop = under && findById(backdrops, under.backdropId);
  return backdrop !== undefined && isModelFile(backdrop.file);
}
