import { heedOrders } from '../blockages/survey';
import type { World } from '../state/state';
import { followCut } from './nearby';
import type { Focus } from './state';
import { gameSight } from './view';

export type { Focus };

/** Call it whenever the camera moves. Undefined hands the focus back to the player markers. */
export function setFocus(world: World, focus: Focus | undefined): void {
  world.state.focus.camera = focus && cameraOf(focus);
  gameSight.set(world, focus?.canSee);
  heedOrders(world);
  followCut(world);
}

/** Its plain data, which is all that the state may hold. */
function cameraOf({ position: { x, y, z }, heading, pitch, fieldOfView, aspect, radius }: Focus): Focus {
  return { position: { x, y, z }, heading, pitch, fieldOfView, aspect, radius };
}
