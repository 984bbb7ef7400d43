// Where a walker is, between the two ends of its leg.
import { clamp } from '../../app/maths/vectors';
import { STEP_SECONDS } from '../protocol/frame';
import type { Pose } from '../run/poses';
import type { Walkers } from './walkers';

/** Radians a step. */
const TURN_RATE = 4.5 * STEP_SECONDS;

const isStanding = ({ setOutAt, dueAt }: Walkers, walker: number, step: number): boolean =>
  dueAt[walker] === Infinity || step < setOutAt[walker];

export const speedOf = (walkers: Walkers, walker: number, step: number): number =>
  isStanding(walkers, walker, step) ? 0 : walkers.speed[walker];

export const metresWalked = (walkers: Walkers, walker: number, step: number): number =>
  walkers.walked[walker] + speedOf(walkers, walker, step) * (step - walkers.setOutAt[walker]) * STEP_SECONDS;

export function headingAt({ faced, heading, setOutAt }: Walkers, walker: number, step: number): number {
  const wrapped = (angle: number) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
  const most = TURN_RATE * Math.max(0, step - setOutAt[walker]);
  return wrapped(faced[walker] + clamp(wrapped(heading[walker] - faced[walker]), -most, most));
}

export function placeOfWalker<Out extends Pick<Pose, 'x' | 'y' | 'z'>>(
  { fromX, fromY, fromZ, toX, toY, toZ, setOutAt, dueAt }: Walkers,
  walker: number,
  step: number,
  out: Out,
): Out {
  const share = clamp((step - setOutAt[walker]) / (dueAt[walker] - setOutAt[walker] || 1), 0, 1);
  out.x = fromX[walker] + (toX[walker] - fromX[walker]) * share;
  out.y = fromY[walker] + (toY[walker] - fromY[walker]) * share;
  out.z = fromZ[walker] + (toZ[walker] - fromZ[walker]) * share;
  return out;
}

export function poseOfWalker(walkers: Walkers, walker: number, step: number, out: Pose): Pose {
  out.heading = headingAt(walkers, walker, step);
  out.pitch = 0;
  return placeOfWalker(walkers, walker, step, out);
}

/** The slots in use, in the order of their walkers' ids. */
export function walkersOut({ id, top }: Walkers): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < top; slot++) if (id[slot] !== 0) slots.push(slot);
  return slots.sort((a, b) => id[a] - id[b]);
}
