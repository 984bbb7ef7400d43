import type { SignalSite } from '../../app/edits/signal-sites';
import { armState } from '../../app/edits/signals';
import { staysGreen } from '../../app/signals/movements';

/** For each stage of a phase: whether all, some or none of an arm's traffic goes, or it has a yellow. */
export function armLights({ signal, arms }: SignalSite, index: number, arm: string) {
  const { phases } = signal;
  const green = armState(phases[index], arm);
  if (!arms.some((to) => staysGreen(signal, index, arm, to.id)))
    return { green, yellow: green === 'none' ? 'none' : 'yellow', allRed: 'none' };
  const between = green === 'all' ? armState(phases[(index + 1) % phases.length], arm) : 'some';
  return { green, yellow: between, allRed: between };
}
