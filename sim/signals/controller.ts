// Runs one signal through green, yellow and all-red. Its plan can change at any moment, but a stage that clears the
// crossing is never cut short or skipped: an edit or a cue can only move the end of a green.
import { modulo } from '../../app/maths/vectors';
import { movementIndex } from '../../app/signals/movements';
import { toSteps, type SignalPlan } from '../../app/signals/plan';
import type { SignalReport } from '../protocol/frame';

/** Catching up with the plan's schedule shortens no green below this. */
const SHORTEST_CATCH_UP_GREEN = toSteps(5);

export const ALL_RED = -1;

export interface SignalState {
  phase: number;
  stage: SignalReport['stage'];
  startedAt: number;
  endsAt: number;
  /** Steps by which the schedule has been moved, so that retiming a lone signal needs no catching up. */
  slip: number;
  /** The movements of this phase and of the next, as they were when they took effect. */
  greens: boolean[];
  nextGreens: boolean[];
  /** The phase that a cue wants held, or ALL_RED. Once it is reached, that stage ends at Infinity. */
  forced: number | undefined;
}

const sameGreens = (a: boolean[], b: boolean[]) => a.every((green, movement) => green === b[movement]);

const staying = ({ greens, nextGreens }: SignalState) => greens.map((green, at) => green && nextGreens[at] === true);

export function startSignal(plan: SignalPlan, step: number): SignalState {
  const signal: SignalState = {
    phase: 0,
    stage: 'green',
    // Were these whole numbers at first, the runtime would rebuild every signal of a city in the one step.
    startedAt: -Infinity,
    endsAt: Infinity,
    slip: 0,
    greens: plan.phases[0].greens,
    nextGreens: [],
    forced: undefined,
  };
  signal.startedAt = step - modulo(step - plan.offset, plan.cycle);
  signal.endsAt = signal.startedAt + plan.phases[0].green;
  noteNextGreens(signal, plan);
  advanceSignal(signal, plan, step);
  return signal;
}

/** Phases that are not wanted are skipped, unless none is. */
export function advanceSignal(
  signal: SignalState,
  plan: SignalPlan,
  step: number,
  isWanted: (greens: boolean[]) => boolean = () => true,
): void {
  while (step >= signal.endsAt) {
    signal.startedAt = signal.endsAt;
    if (signal.stage === 'green') {
      signal.stage = 'yellow';
      signal.endsAt += plan.phases[signal.phase].yellow;
    } else if (signal.stage === 'yellow') {
      signal.stage = 'allRed';
      signal.endsAt += plan.phases[signal.phase].allRed;
    } else if (signal.forced === ALL_RED && !staying(signal).includes(true)) {
      signal.endsAt = Infinity;
    } else {
      signal.stage = 'green';
      const order = plan.phases.map((_, after) => (signal.phase + 1 + after) % plan.phases.length);
      if (signal.forced === undefined)
        signal.phase = order.find((phase) => isWanted(plan.phases[phase].greens)) ?? order[0];
      else if (signal.forced !== ALL_RED) signal.phase = signal.forced;
      // What stayed green through the change still needs its yellow, even if an edit has since dropped it.
      const { greens } = plan.phases[signal.phase];
      const stayed = staying(signal);
      signal.greens = signal.forced === ALL_RED || stayed.some((green, at) => green && !greens[at]) ? stayed : greens;
      signal.endsAt = endOfGreen(signal, plan, signal.startedAt);
    }
    noteNextGreens(signal, plan);
  }
}

/** Undefined releases it: a held stage ends as soon as it has had its own time, and later greens regain the schedule. */
export function forceSignal(signal: SignalState, plan: SignalPlan, forced: number | undefined, step: number): void {
  if (forced === signal.forced) return;
  signal.forced = forced;
  if (signal.stage === 'green' && forced !== undefined) signal.endsAt = endOfGreen(signal, plan, step);
  else if (signal.endsAt === Infinity)
    signal.endsAt = Math.max(
      step,
      signal.stage === 'green' ? signal.startedAt + plan.phases[signal.phase].green : step,
    );
  noteNextGreens(signal, plan);
  advanceSignal(signal, plan, step);
}

/** `isCoordinated` signals work their way back to the planned schedule; others just carry on from now. */
export function replanSignal(
  signal: SignalState,
  before: SignalPlan,
  plan: SignalPlan,
  step: number,
  isCoordinated: boolean,
): void {
  signal.phase = Math.min(signal.phase, plan.phases.length - 1);
  signal.greens = forArms(signal.greens, before.arms, plan.arms);
  signal.nextGreens = forArms(signal.nextGreens, before.arms, plan.arms);
  const phase = plan.phases[signal.phase];
  if (signal.stage !== 'green') signal.endsAt = Math.max(signal.endsAt, signal.startedAt + phase[signal.stage]);
  if (signal.forced !== undefined && signal.forced >= plan.phases.length) forceSignal(signal, plan, undefined, step);
  if (isCoordinated || signal.forced !== undefined) signal.slip = 0;
  else if (JSON.stringify(before.phases) !== JSON.stringify(plan.phases)) {
    const greenEnd =
      signal.stage === 'green'
        ? Math.max(step, signal.startedAt + phase.green)
        : signal.endsAt - phase.yellow - (signal.stage === 'allRed' ? phase.allRed : 0);
    signal.slip = greenEnd - before.offset - phase.start - phase.green;
  }
  if (signal.stage === 'green') signal.endsAt = endOfGreen(signal, plan, step);
  noteNextGreens(signal, plan);
  advanceSignal(signal, plan, step);
}

/** A junction's arms can come, go and change their order. A new one starts red. */
function forArms(greens: boolean[], before: readonly string[], arms: readonly string[]): boolean[] {
  const wasGreen = (from: string, to: string) =>
    before.includes(from) && before.includes(to) && greens[movementIndex(from, to, before)] === true;
  return arms.flatMap((from) => arms.map((to) => wasGreen(from, to)));
}

function endOfGreen(signal: SignalState, plan: SignalPlan, step: number): number {
  const { greens, start, green } = plan.phases[signal.phase];
  if (!sameGreens(signal.greens, greens)) return step;
  if (signal.forced !== undefined) return signal.forced === signal.phase ? Infinity : step;
  const unhurried = Math.max(step, signal.startedAt + green);
  if (plan.isActuated) return unhurried;
  const early = modulo(plan.offset + signal.slip + start + green - unhurried, plan.cycle);
  const late = plan.cycle - early;
  const spare = unhurried - Math.max(step, signal.startedAt + Math.min(green, SHORTEST_CATCH_UP_GREEN));
  const canHurry = green > SHORTEST_CATCH_UP_GREEN && (late <= spare || late < early);
  return early > 0 && canHurry ? unhurried - Math.min(late, spare) : unhurried + early;
}

/** The movements that the next phase will keep green, settled for good once the yellow begins. */
function noteNextGreens(signal: SignalState, { phases, isActuated }: SignalPlan): void {
  if (signal.stage !== 'green') return;
  const next = signal.forced ?? (signal.phase + 1) % phases.length;
  signal.nextGreens = phases.length > 1 && !isActuated && next !== ALL_RED ? phases[next].greens : [];
}
