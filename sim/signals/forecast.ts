import { addBand, type Band, type Colour } from '../../app/signals/bands';
import { STEPS_PER_SECOND, type SignalPlan } from '../../app/signals/plan';
import { advanceSignal, type SignalState } from './controller';

const STAGE_COLOURS = { green: 'green', yellow: 'yellow', allRed: 'red' } as const;

const colourFor = ({ greens, nextGreens, stage }: SignalState, movement: number): Colour =>
  !greens[movement] ? 'red' : nextGreens[movement] ? 'green' : STAGE_COLOURS[stage];

/** What a movement's light will show between two steps, by running a copy of its controller. On demand, all phases run in full. */
export function forecast(now: SignalState, plan: SignalPlan, movement: number, from: number, until: number): Band[] {
  const signal = { ...now };
  const bands: Band[] = [];
  for (let step = from; step < until; advanceSignal(signal, plan, step)) {
    const end = signal.endsAt === Infinity ? until : signal.endsAt;
    addBand(bands, colourFor(signal, movement), step / STEPS_PER_SECOND, end / STEPS_PER_SECOND);
    step = end;
  }
  return bands;
}
