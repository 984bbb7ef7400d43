import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import type { Crossing, Scene } from '../scene/types';
import { nextName, type Added } from './paths';
import { clampedTo, storable, tidy } from './storable';
import { wrapDegrees } from '../maths/angles';

export type Square = Pick<Crossing, 'position' | 'heading' | 'size'>;

/** Roomy for two two-way streets. */
export const DEFAULT_CROSSING_SIZE = 24;
const APPROACH_SPEED = 20;
/** A second to react, then the time that braking comfortably from the approach speed takes up. */
const YELLOW = Math.round(1 + APPROACH_SPEED / 6.1);

function twoPhaseSignal(): Crossing['signal'] {
  const timing = { green: 20, yellow: YELLOW, allRed: 1.5 };
  return {
    offset: 0,
    phases: [
      { go: ['east', 'west'], ...timing },
      { go: ['north', 'south'], ...timing },
    ],
  };
}

function storableSquare({ position, heading, size }: Square): Square {
  return {
    position: storable(position),
    heading: tidy(wrapDegrees(heading)),
    size: clampedTo(size, LIMITS.crossingSize),
  };
}

export function addCrossing(scene: Scene, square: Square): Added {
  const id = idMaker(scene)('crossing');
  const crossing = {
    id,
    name: nextName(scene.crossings, 'Crossing'),
    ...storableSquare(square),
    signal: twoPhaseSignal(),
  };
  return { scene: { ...scene, crossings: [...scene.crossings, crossing] }, id };
}

/** Lines a crossing up with a square by the least turn, so that its arms keep their traffic. */
export function alignCrossing(scene: Scene, id: string, { position, heading }: Square): Scene {
  const aligned = (crossing: Crossing): Crossing => ({
    ...crossing,
    ...storableSquare({
      position,
      heading: crossing.heading + wrapDegrees(heading - crossing.heading, 90),
      size: crossing.size,
    }),
  });
  return {
    ...scene,
    crossings: scene.crossings.map((crossing) => (crossing.id === id ? aligned(crossing) : crossing)),
  };
}
