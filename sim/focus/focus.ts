import { LIMITS } from '../../app/scene/limits';
import type { World } from '../state/state';
import { followCut } from './nearby';
import type { Focus } from './state';
import { gameSight } from './view';

export type { Focus };

/** Call it whenever the camera moves. Undefined hands the focus back to the player markers. */
export function setFocus(world: World, focus: Focus | undefined): void {
  world.state.focus.camera = focus && cameraOf(focus);
  gameSight.set(world, focus?.canSee);
  followCut(world);
}

function cameraOf({ position: { x, y, z }, heading, pitch, fieldOfView, aspect, radius }: Focus): Focus {
  for (const [name, value] of Object.entries({ x, y, z, heading: heading ?? 0, pitch: pitch ?? 0 }))
    if (!Number.isFinite(value)) throw new RangeError(`The focus's ${name} must be a finite number, not ${value}.`);
  for (const [name, value = 1] of Object.entries({ fieldOfView, aspect }))
    if (!(value > 0 && value < Infinity)) throw new RangeError(`The focus's ${name} must be above 0, not ${value}.`);
  const { min, max } = LIMITS.ambientRadius;
  if (radius !== undefined && !(radius >= min && radius <= max))
    throw new RangeError(`The focus's radius must be from ${min} to ${max} m, not ${radius}.`);
  return { position: { x, y, z }, heading, pitch, fieldOfView, aspect, radius };
}
