import type { Signal } from '../../../app/scene/types';
import { planSignal, type SignalPlan } from '../../../app/signals/plan';
import { LIGHT } from '../../../sim/protocol/frame';

/** Until traffic runs, a signal shows each movement's light as its plan has it at time 0. */
export function restingLights({ id, signal }: { id: string; signal: Signal }, arms?: readonly string[]): number[] {
  return lightsAtStart(planSignal(id, signal, arms));
}

export function lightsAtStart({ offset, cycle, phases, isActuated }: SignalPlan): number[] {
  const step = (cycle - (offset % cycle)) % cycle;
  const index = phases.findLastIndex(({ start }) => start <= step);
  const { greens, start, green, yellow } = phases[index];
  const staying = phases.length > 1 && !isActuated ? phases[(index + 1) % phases.length].greens : [];
  const ending = step < start + green ? LIGHT.green : step < start + green + yellow ? LIGHT.yellow : LIGHT.red;
  return greens.map((goes, movement) => (!goes ? LIGHT.red : staying[movement] ? LIGHT.green : ending));
}
