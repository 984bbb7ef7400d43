// When each crosswalk of a junction shows its walk light. The light of an arm's crosswalk is that of the movement from
// the arm to itself, which no vehicle makes, so the controller, actuation and the editor's lights serve walkers too.
import type { Junction, JunctionArm } from '../network/roads/types';
import type { Phase, Signal } from '../scene/types';
import { goesInPhase, phaseSeconds } from './movements';

const CROSSING_SPEED = 1.3;
const SHORTEST_WALK = 4;
/** Turning traffic is left this much of its green after the last walker is across. */
const LEFT_FOR_TURNS = 8;

type Site = Pick<Junction, 'arms' | 'turns'>;

const secondsToCross = ({ halfWidth }: JunctionArm) => (2 * halfWidth) / CROSSING_SPEED;

const turnsOver = ({ turns }: Site, { id }: JunctionArm, phase: Phase) =>
  turns.filter(({ from, to }) => (from === id || to === id) && goesInPhase(phase, from, to));

/** For each phase, the arms whose crosswalks it opens: those that it names, or else those that it suits. */
function walkingArms(site: Site, { phases }: Signal): string[][] {
  const opened = phases.map((): string[] => []);
  for (const arm of site.arms.filter(({ hasCrosswalk }) => hasCrosswalk)) {
    // A turn that starts on the arm is not expected to stop again a car's length past its own green light.
    const isCalm = (phase: Phase) =>
      turnsOver(site, arm, phase).every(({ from, side }) => from !== arm.id && side !== 'straight');
    const calm = phases.filter((phase) => !phase.walk && isCalm(phase));
    const named = phases.filter(({ walk }) => walk?.includes(arm.id));
    const long = calm.filter((phase) => phaseSeconds(phase) >= SHORTEST_WALK + secondsToCross(arm));
    const longest = calm.toSorted((a, b) => phaseSeconds(b) - phaseSeconds(a)).slice(0, 1);
    for (const phase of [...named, ...(long.length + named.length > 0 ? long : longest)]) {
      opened[phases.indexOf(phase)].push(arm.id);
    }
  }
  return opened;
}

/** By phase and arm, the seconds from the start of the green in which people may step out; 0 for none. */
export function walkSeconds(site: Site, signal: Signal): number[][] {
  return walkingArms(site, signal).map((opened, index) =>
    site.arms.map((arm) => {
      const phase = signal.phases[index];
      if (!opened.includes(arm.id)) return 0;
      const clearBy = turnsOver(site, arm, phase).length > 0 ? phase.green - LEFT_FOR_TURNS : phaseSeconds(phase);
      return Math.min(phase.green, Math.max(SHORTEST_WALK, clearBy - secondsToCross(arm)));
    }),
  );
}

/** By phase, the shortest green that leaves time to step out onto each crosswalk that it opens, and to get across. */
export function greensForWalkers(site: Site, signal: Signal): number[] {
  return walkingArms(site, signal).map((opened, index) => {
    const { yellow, allRed } = signal.phases[index];
    const needed = site.arms.filter(({ id }) => opened.includes(id)).map((arm) => SHORTEST_WALK + secondsToCross(arm));
    return Math.max(0, Math.max(0, ...needed) - yellow - allRed);
  });
}
