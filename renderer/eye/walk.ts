// Moves the player whose eye the camera has. All the walking between two other edits is one undo step.
import { movePlayer } from '../../app/edits/eyes';
import { offset, turned, unit } from '../../app/maths/vectors';
import { findById } from '../../app/scene/lookup';
import type { Point, Scene } from '../../app/scene/types';
import {
  beginGesture,
  currentScene,
  endGesture,
  reopenGesture,
  updateGesture,
  useDocument,
} from '../document/document';
import { surroundings } from '../tools/input';
import { footingAt } from './footing';
import { head } from './head';

/** Metres a second. */
const PACE = { onFoot: 3, inCar: 12 };
const HURRY = 3;
/** Short enough to keep to a ramp, however slow the frames. */
const LONGEST_STRIDE = 2;

export class Walk {
  private gesture: object | undefined;
  private restedIn: Scene | undefined;

  constructor(private readonly playerId: string) {}

  /** `direction` is in the head's own axes. */
  step(direction: Point, seconds: number, hurries: boolean): void {
    const scene = currentScene();
    const player = findById(scene.players, this.playerId);
    if (!player || player.locked) return;
    const heading = player.heading + head.turn;
    const way = turned(unit(direction), heading);
    const metres = (player.inCar ? PACE.inCar : PACE.onFoot) * (hurries ? HURRY : 1) * seconds;
    let { position } = player;
    for (let left = metres; left > 0; left -= LONGEST_STRIDE)
      position = footingAt({ surroundings }, offset(position, way, Math.min(left, LONGEST_STRIDE)));
    head.turn = 0;
    if (!this.isUnderWay) this.setOut();
    updateGesture(() => movePlayer(scene, player.id, position, heading));
  }

  rest(): void {
    if (!this.isUnderWay) return;
    endGesture();
    this.restedIn = currentScene();
  }

  private get isUnderWay(): boolean {
    return this.gesture !== undefined && useDocument.getState().gesture === this.gesture;
  }

  private setOut(): void {
    endGesture();
    if (currentScene() === this.restedIn && useDocument.getState().past.at(-1) === this.gesture) reopenGesture();
    else beginGesture('Walk');
    this.gesture = useDocument.getState().gesture;
  }
}
