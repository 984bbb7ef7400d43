// Keeps the ambient vehicles round the viewers: twice a second, and at once after a cut, some go and others come.
import type { Point } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';
import { clearAway } from './clear-away';
import { fill } from './fill';
import { SPOT_LENGTH, surroundingsOf } from './surroundings';
import { metresTo, viewOf, type View } from './view';

const ROUND_STEPS = toSteps(0.5);
/** A viewer that moves this many metres in a step has cut to another place. */
const CUT = 15;
/** Metres of lane for each vehicle, at the densest. Town streets still flow at this. */
const LEAST_ROOM = 70;
/** The room comes and goes as a viewer moves, so a few more than it allows may stay. */
const CROWDED = 1.15;

/** Returns false if there is no focus. */
export function runNearbyAmbient(world: World): boolean {
  const { focus, step } = world.state;
  const view = viewOf(world);
  if (!view) {
    if (focus.eyes.length > 0) Object.assign(focus, { eyes: [], watched: new Set() });
  } else if (step % ROUND_STEPS === 0 || hasCut(world, view)) renew(world, view);
  else focus.eyes = eyesOf(view);
  return view !== undefined;
}

/** For when a viewer is moved between steps, so that not one frame shows the new place empty. */
export function followCut(world: World): void {
  const view = viewOf(world);
  if (view && world.network.buriedLane === undefined && hasCut(world, view)) renew(world, view);
}

const eyesOf = ({ viewers }: View): Point[] => viewers.map(({ eye }) => eye);

const hasCut = ({ state }: World, { viewers }: View): boolean =>
  viewers.some(({ eye }) => metresTo(state.focus.eyes, eye) > CUT);

function renew(world: World, view: View): void {
  const { focus, ambient } = world.state;
  const { ambientVehicles, trafficScale } = world.scene.settings;
  const around = surroundingsOf(world, view);
  const [wanted, room] = [Math.round(ambientVehicles * trafficScale), (around.count * SPOT_LENGTH) / LEAST_ROOM];
  const target = Math.min(wanted, Math.ceil(room));
  const round = { ...view, around, target, eyes: eyesOf(view), eyesBefore: focus.eyes, isCut: hasCut(world, view) };
  clearAway(world, round, Math.min(wanted, Math.ceil(CROWDED * room)));
  fill(world, round);
  focus.eyes = round.eyes;
  // Should the focus go, the rest are scattered over the network.
  [ambient.target, ambient.toScatter] = [ambient.alive, 0];
}
