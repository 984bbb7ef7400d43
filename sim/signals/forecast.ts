import { addBand, type Band, type Colour } from '../../app/signals/bands';
import { STEPS_PER_SECOND, type SignalPlan } from '../../app/signals/plan';
import { advanceSignal, forceSignal, type SignalState } from './controller';

const STAGE_COLOURS = { green: 'green', yellow: 'yellow', allRed: 'red' } as const;

const colourFor = ({ greens, nextGreens, stage }: SignalState, movement: number): Colour =>
  !greens[movement] ? 'red' : nextGreens[movement] ? 'green' : STAGE_COLOURS[stage];

/** A cue's forcing or release. */
export interface SignalOrder {
  step: number;
  forced: number | undefined;
}

/** Takes a copy of a signal to the end of its stage, or to the first of `orders`, which it uses up. Returns that step. */
export function runOn(signal: SignalState, plan: SignalPlan, orders: SignalOrder[]): number {
  const step = Math.min(signal.endsAt, orders.at(0)?.step ?? Infinity);
  if (step < Infinity) advanceSignal(signal, plan, step);
  while (orders.at(0)?.step === step) forceSignal(signal, plan, orders.shift()!.forced, step);
  return step;
}

/** What a movement's light will show between two steps, by running a copy of its controller. On demand, all phases run in full. */
export function forecast(
  now: SignalState,
  plan: SignalPlan,
  movement: number,
  from: number,
  until: number,
  orders: SignalOrder[] = [],
): Band[] {
  const [signal, left] = [{ ...now }, [...orders]];
  const bands: Band[] = [];
  for (let step = from; step < until;) {
    const colour = colourFor(signal, movement);
    const end = runOn(signal, plan, left);
    addBand(bands, colour, step / STEPS_PER_SECOND, (end === Infinity ? until : end) / STEPS_PER_SECOND);
    step = end;
  }
  return bands;
}
