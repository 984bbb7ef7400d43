// What a driver does about a light. Drivers judge the time left well, so none is caught by the red, however short the
// yellow.
import type { Gate } from '../../app/network/types';
import { outlook } from '../driving/outlook';
import { chooseLane } from '../driving/route';
import { LIGHT, STEP_SECONDS } from '../protocol/frame';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** A driver who would have to brake harder than this for a yellow goes through instead. */
const YELLOW_BRAKING = 2.8;
const HARDEST_STOP = 7.5;
const CRAWL = 0.8;
const PULLING_AWAY_SPEED = 2.5;
const RED_MARGIN_SECONDS = 0.3;
const SURE_MARGIN_SECONDS = 3;

/** `hopeful` may go, but the light could yet stop it, so no one behind may count on it. */
export type Verdict = 'stop' | 'hopeful' | 'sure';

/** For the driver in the outlook, whose `nose` is on the gate's lane. */
export function judgeLight(world: World, gate: Gate, hop: number, hasClaim: boolean): Verdict {
  const { step, signals } = world.state;
  const signal = signals[gate.light!.signal];
  const movement = movementAt(world, gate, hop);
  const light = signal.lights[movement];
  const { speed } = outlook;
  const distance = gate.line - outlook.nose;
  const braking = hasClaim && speed > CRAWL ? (speed * speed) / (2 * distance) : 0;
  if (braking > HARDEST_STOP) return 'sure';
  if (light === LIGHT.red) return 'stop';

  const arrival = distance / Math.max(speed, PULLING_AWAY_SPEED);
  if (arrival + RED_MARGIN_SECONDS > (signal.redAt[movement] - step) * STEP_SECONDS) return 'stop';
  if (braking > YELLOW_BRAKING) return 'sure';
  if (light === LIGHT.yellow) return 'stop';
  return arrival + SURE_MARGIN_SECONDS < (signal.yellowAt[movement] - step) * STEP_SECONDS ? 'sure' : 'hopeful';
}

function movementAt({ network, state }: World, gate: Gate, hop: number): number {
  const { movements } = gate.light!;
  const seed = state.vehicles.seed[outlook.vehicle];
  for (let lane = gate.lane, last = hop + 32; movements.length > 1 && lane !== NONE && hop < last; hop++) {
    for (const way of movements) if (way.lastLane === lane) return way.movement;
    lane = chooseLane(network.lanes[lane].next, seed, hop);
  }
  return movements[0].movement;
}
