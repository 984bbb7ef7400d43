// Moves the player whose eye the camera has. All the walking between two other edits is one undo step.
import { movePlayer } from '../../app/edits/eyes';
import { offset, turned, unit } from '../../app/maths/vectors';
import { findById } from '../../app/scene/lookup';
import type { Point, Scene } from '../../app/scene/types';
import { amend, currentScene, edit } from '../document/document';
import { surroundings } from '../tools/input';
import { footingAt } from './footing';
import { head } from './head';

/** Metres a second. */
const PACE = { onFoot: 3, inCar: 12 };
const HURRY = 3;
/** Short enough to keep to a ramp, however slow the frames. */
const LONGEST_STRIDE = 2;

/** Gives a function that takes a step, in the head's own axes. */
export function startWalk(id: string): (direction: Point, seconds: number, hurries: boolean) => void {
  let walked: Scene | undefined;
  return (direction, seconds, hurries) => {
    const scene = currentScene();
    const player = findById(scene.players, id);
    if (!player || player.locked) return;
    const heading = player.heading + head.turn;
    const way = turned(unit(direction), heading);
    let { position } = player;
    const metres = (player.inCar ? PACE.inCar : PACE.onFoot) * (hurries ? HURRY : 1) * seconds;
    for (let left = metres; left > 0; left -= LONGEST_STRIDE)
      position = footingAt({ surroundings }, offset(position, way, Math.min(left, LONGEST_STRIDE)));
    head.turn = 0;
    const moved = movePlayer(scene, id, position, heading);
    if (moved === scene) return;
    if (scene === walked) amend(moved);
    else edit('Walk', () => moved);
    walked = currentScene();
  };
}
