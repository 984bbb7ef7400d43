// What every light shows, as the steps at which it next turns yellow and red. Drivers read nothing else of a signal.
import { walkLight } from '../../app/signals/movements';
import type { SignalPlan } from '../../app/signals/plan';
import { LIGHT } from '../protocol/frame';
import type { World } from '../state/state';
import { actuate, hasDemand } from './actuation';
import { advanceSignal, forceSignal, type SignalState } from './controller';

export interface Lights {
  yellowAt: Float64Array;
  redAt: Float64Array;
  /** When a driver last looked at it from within braking distance. */
  demandAt: Float64Array;
  /** By signal, when it next needs attention, so that a step need not visit each of a city's. */
  dueAt: Float64Array;
}

export function lightsOf(signals: SignalState[], plans: SignalPlan[]): Lights {
  const count = plans.reduce((sum, { phases }) => sum + phases[0].greens.length, 0);
  const lights = {
    yellowAt: new Float64Array(count),
    redAt: new Float64Array(count),
    demandAt: new Float64Array(count).fill(-Infinity),
    dueAt: new Float64Array(signals.length),
  };
  signals.forEach((signal, index) => show(lights, index, signal, plans[index]));
  return lights;
}

export function advanceSignals({ network, state }: World): void {
  const {
    step,
    lights: { dueAt },
  } = state;
  for (let index = 0; index < dueAt.length; index++) {
    if (step < dueAt[index]) continue;
    const signal = state.signals[index];
    const plan = network.signals[index];
    const wasMoved = plan.isActuated && actuate(signal, plan, state.lights.demandAt, state.step);
    if (!wasMoved && state.step < signal.endsAt) continue;
    const isWanted = (greens: boolean[]) =>
      !plan.isActuated || hasDemand(state.lights.demandAt, plan, greens, true, state.step);
    advanceSignal(signal, plan, state.step, isWanted);
    show(state.lights, index, signal, plan);
  }
}

/** Holds a phase or ALL_RED; undefined releases. Does nothing where there is no such signal or phase. */
export function forceLights({ network, state }: World, signalId: string, phase: number | undefined): void {
  const index = network.signals.findIndex(({ id }) => id === signalId);
  if (index < 0 || (phase ?? 0) >= network.signals[index].phases.length) return;
  forceSignal(state.signals[index], network.signals[index], phase, state.step);
  show(state.lights, index, state.signals[index], network.signals[index]);
}

export function colourOf({ state: { lights, step } }: World, light: number): number {
  return step >= lights.redAt[light] ? LIGHT.red : step >= lights.yellowAt[light] ? LIGHT.yellow : LIGHT.green;
}

function show({ yellowAt, redAt, dueAt }: Lights, index: number, signal: SignalState, plan: SignalPlan): void {
  const { firstLight, phases, arms, isActuated } = plan;
  const { stage, endsAt, greens, nextGreens } = signal;
  dueAt[index] = isActuated ? -Infinity : endsAt;
  const { yellow, walks } = phases[signal.phase];
  for (let movement = 0; movement < greens.length; movement++) {
    const light = firstLight + movement;
    yellowAt[light] = redAt[light] = -Infinity;
    if (!greens[movement]) continue;
    if (nextGreens[movement]) yellowAt[light] = redAt[light] = Infinity;
    else if (stage === 'yellow') redAt[light] = endsAt;
    else if (stage === 'green') {
      yellowAt[light] = endsAt;
      redAt[light] = endsAt + yellow;
    }
  }
  // A walk light's yellow is the time in which those on the crosswalk finish and nobody else starts.
  for (let arm = 0; arm < walks.length && !isActuated; arm++) {
    const light = firstLight + walkLight(arm, arms.length);
    if (redAt[light] === -Infinity) continue;
    yellowAt[light] = stage === 'green' ? Math.min(endsAt, signal.startedAt + walks[arm]) : -Infinity;
  }
}
