// What a driver does about a light. Drivers judge the time left well, so none is caught by the red, however short the
// yellow.
import { toSteps } from '../../app/signals/plan';
import { outlook } from '../driving/outlook';
import { STEP_SECONDS } from '../protocol/frame';
import type { World } from '../state/state';

/** A driver who would have to brake harder than this for a yellow goes through instead. */
const YELLOW_BRAKING = 2.8;
const HARDEST_STOP = 7.5;
/** From this speed a driver can stop within one step. */
const CRAWL = 0.4;
const PULLING_AWAY_SPEED = 2.5;
const RED_MARGIN_SECONDS = 0.3;
const SURE_MARGIN_SECONDS = 3;
/** After standing this long a driver stops waiting for a second light just past the first. */
export const PATIENCE = toSteps(40);

/** `hopeful` may go, but the light could yet stop it, so no one behind may count on it. */
export type Verdict = 'stop' | 'hopeful' | 'sure';

/**
 * For the driver in the outlook, `distance` metres from the line. One who holds a claim gives `toStop`, the metres to
 * where it would have to wait: that is sooner if the line itself is in the way of a bus's swing.
 */
export function judgeLight(
  { state: { step, lights } }: World,
  light: number,
  distance: number,
  toStop = Infinity,
): Verdict {
  const { speed } = outlook;
  lights.demandAt[light] = step;
  if (toStop < Infinity && speed > CRAWL && speed * speed > 2 * HARDEST_STOP * distance) return 'sure';
  if (step >= lights.redAt[light]) return 'stop';

  const arrival = secondsToCover(distance);
  if (arrival + RED_MARGIN_SECONDS > (lights.redAt[light] - step) * STEP_SECONDS) return 'stop';
  if (toStop <= 0 || (speed > CRAWL && speed * speed > 2 * YELLOW_BRAKING * toStop)) return 'sure';
  if (step >= lights.yellowAt[light]) return 'stop';
  return arrival + SURE_MARGIN_SECONDS < (lights.yellowAt[light] - step) * STEP_SECONDS ? 'sure' : 'hopeful';
}

/** For one whom the light has stopped, and who need look no further until its patience runs out. */
export function staysRed({ state: { step, lights, vehicles } }: World, vehicle: number, light: number): boolean {
  if (step < lights.redAt[light] || vehicles.standingSteps[vehicle] > PATIENCE) return false;
  lights.demandAt[light] = step;
  return true;
}

function secondsToCover(distance: number): number {
  const { speed, acceleration, maxAcceleration } = outlook;
  if (speed >= PULLING_AWAY_SPEED) {
    const slowing = (Math.min(0, acceleration) * distance) / (2 * speed);
    return distance / Math.max(speed + slowing, PULLING_AWAY_SPEED);
  }
  const flatOut = (Math.sqrt(speed * speed + 2 * maxAcceleration * Math.max(0, distance)) - speed) / maxAcceleration;
  return Math.max(flatOut, distance / PULLING_AWAY_SPEED);
}
