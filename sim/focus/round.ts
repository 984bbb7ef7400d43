// What one round of comings and goings works from.
import { dot, groundDistance, minus, origin } from '../../app/maths/vectors';
import type { Point } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { pointUnder } from '../run/poses';
import type { World } from '../state/state';
import { AMBIENT } from '../state/vehicles';
import { wedgeOf, type Spot, type Surroundings } from './surroundings';
import { nearestOf, type View } from './view';

/** Metres a second. */
const USUAL_SPEED = 12;
const RUNNING = 5;

export interface Round extends View {
  around: Surroundings;
  eyes: Point[];
  /** A step ago. */
  eyesBefore: Point[];
  isCut: boolean;
  /** How many vehicles there should be. */
  target: number;
}

export function ambientSlots({ state: { vehicles } }: World): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < vehicles.top; slot++)
    if (vehicles.id[slot] !== 0 && vehicles.spawner[slot] === AMBIENT) slots.push(slot);
  return slots;
}

/** By wedge, how many vehicles it is short of its share; negative where it has too many. */
export function needsOf(world: World, { around, target }: Round): { spots: Spot[]; lacks: number }[] {
  const needs = around.wedges.map((spots) => ({ spots, lacks: (target * spots.length) / (around.count || 1) }));
  const nose = origin();
  for (const vehicle of ambientSlots(world))
    needs[wedgeOf(around.centres, pointUnder(world, vehicle, 0, nose))].lacks--;
  return needs;
}

const lastMove = ({ eyesBefore, isCut }: Round, eye: Point): Point =>
  isCut ? origin() : minus(eye, eyesBefore[nearestOf(eyesBefore, eye)]);

export const isOnTheMove = (round: Round): boolean =>
  round.eyes.some((eye) => STEPS_PER_SECOND * groundDistance(lastMove(round, eye), origin()) > RUNNING);

/** Whether a vehicle that drives `ahead` from a point and its nearest viewer are closing on each other. */
export function comesNearer(round: Round, point: Point, ahead: Point): boolean {
  const eye = round.eyes[nearestOf(round.eyes, point)];
  const away = minus(point, eye);
  return USUAL_SPEED * dot(ahead, away) < STEPS_PER_SECOND * dot(lastMove(round, eye), away);
}
