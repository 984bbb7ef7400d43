// What every light shows, as the steps at which it next turns yellow and red. Drivers read nothing else of a signal.
import type { SignalPlan } from '../../app/signals/plan';
import { LIGHT } from '../protocol/frame';
import type { World } from '../state/state';
import { advanceSignal, type SignalState } from './controller';

export interface Lights {
  yellowAt: Float64Array;
  redAt: Float64Array;
}

export function lightsOf(signals: SignalState[], plans: SignalPlan[]): Lights {
  const count = plans.reduce((sum, { phases }) => sum + phases[0].greens.length, 0);
  const lights = { yellowAt: new Float64Array(count), redAt: new Float64Array(count) };
  signals.forEach((signal, index) => show(lights, signal, plans[index]));
  return lights;
}

export function advanceSignals({ network, state }: World): void {
  for (let index = 0; index < state.signals.length; index++) {
    if (state.step < state.signals[index].endsAt) continue;
    advanceSignal(state.signals[index], network.signals[index], state.step);
    show(state.lights, state.signals[index], network.signals[index]);
  }
}

export function colourOf({ state: { lights, step } }: World, light: number): number {
  return step >= lights.redAt[light] ? LIGHT.red : step >= lights.yellowAt[light] ? LIGHT.yellow : LIGHT.green;
}

function show({ yellowAt, redAt }: Lights, signal: SignalState, { firstLight, phases }: SignalPlan): void {
  const { stage, endsAt, greens, nextGreens } = signal;
  greens.forEach((isGreen, movement) => {
    const light = firstLight + movement;
    yellowAt[light] = redAt[light] = -Infinity;
    if (!isGreen) return;
    if (nextGreens[movement]) yellowAt[light] = redAt[light] = Infinity;
    else if (stage === 'yellow') redAt[light] = endsAt;
    else if (stage === 'green') [yellowAt[light], redAt[light]] = [endsAt, endsAt + phases[signal.phase].yellow];
  });
}
