// Who ambient traffic is kept round, and whether they would notice a vehicle come or go.
import { groundDistance, offset, origin, rightOf } from '../../app/maths/vectors';
import { sizeOfPlayer } from '../../app/scene/players';
import type { Point, VehicleType } from '../../app/scene/types';
import { BESIDE, sightWithin } from '../../app/sight/ambient-range';
import { isUnobstructed } from '../../app/sight/line-of-sight';
import { isInPicture, pictureOf, type Viewer } from '../../app/sight/viewers';
import { playersOf } from '../blockages/players';
import type { World } from '../state/state';
import type { Focus } from './state';

/** Degrees added to a camera's field of view, as it may be turning. */
const WIDER = 20;
const WIDEST = 170;
/** Metres round a body that must be hidden too, as both it and the viewer are moving. */
const SPARE = 1.5;
/** A body's middle and its corners, in halves of its length and width. */
const OUTLINE = [[0, 0], [1, 1], [-1, -1], [1, -1], [-1, 1]]; // prettier-ignore

export interface View {
  viewers: Viewer[];
  radius: number;
}

/** A function cannot be part of the state. */
export const gameSight = new WeakMap<World, Focus['canSee']>();

/** Undefined while ambient traffic is all over the network. */
export function viewOf(world: World): View | undefined {
  const { camera } = world.state.focus;
  const radius = camera?.radius ?? world.scene.settings.ambientRadius;
  if (radius === undefined) return undefined;
  if (camera) return { viewers: [viewerOf(camera)], radius };
  // The higher of a player's eyes, which sees over more.
  const { eyeHeight } = sizeOfPlayer({});
  const viewers = playersOf(world).map(({ position: { x, y, z } }) => ({ eye: { x, y: y + eyeHeight, z } }));
  return viewers.length > 0 ? { viewers, radius } : undefined;
}

function viewerOf({ position: eye, heading, pitch = 0, fieldOfView = 60, aspect }: Focus): Viewer {
  if (heading === undefined || fieldOfView + WIDER > WIDEST) return { eye };
  return { eye, picture: pictureOf({ heading, pitch, fieldOfView: fieldOfView + WIDER }, aspect) };
}

export function nearestOf(eyes: Point[], point: Point): number {
  let nearest = 0;
  for (let at = 1; at < eyes.length; at++)
    if (groundDistance(eyes[at], point) < groundDistance(eyes[nearest], point)) nearest = at;
  return nearest;
}

/** On the ground, to the nearest of them. */
export const metresTo = (eyes: Point[], point: Point): number =>
  eyes.length === 0 ? Infinity : groundDistance(eyes[nearestOf(eyes, point)], point);

/** Of a body whose middle is on the road at `middle`. `ahead` is a metre along it. */
export function isNoticed(
  world: World,
  { viewers, radius }: View,
  { length, width, height }: VehicleType,
  middle: Point,
  ahead: Point,
): boolean {
  const canSee = world.state.focus.camera && gameSight.get(world);
  const roof = offset(middle, { ...origin(), y: 1 }, height);
  return viewers.some((viewer) => {
    const metres = groundDistance(viewer.eye, middle) - length / 2;
    if (metres > sightWithin(radius)) return false;
    if (metres < BESIDE) return true;
    return OUTLINE.some(([along, across]) => {
      const end = offset(roof, ahead, along * (length / 2 + SPARE));
      const point = offset(end, rightOf(ahead), across * (width / 2 + SPARE));
      return isInPicture(viewer, point) && (canSee ? canSee(point) : isUnobstructed(world.scene, viewer.eye, point));
    });
  });
}
