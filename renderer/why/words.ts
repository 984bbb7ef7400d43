// A wait in plain words. Vehicles and objects are left in the sentence as they are, for the Inspector to make links of.
import type { ObjectRef } from '../../app/scene/types';
import type { Party, Wait, WaitChain } from '../../sim/protocol/why';
import { countOf } from '../ui/format';

export type Phrase = string | Party | ObjectRef;

const say = (text: TemplateStringsArray, ...names: Phrase[]): Phrase[] =>
  text.flatMap((part, at) => [part, names[at]]).filter(Boolean);

const peopleIn = ({ people = 0 }: Wait) => (people === 1 ? '1 person' : `${people} people`);

const secondsLeft = ({ seconds = 0 }: Wait) => `${Math.ceil(seconds - 1e-6)} s`;

function greenIn({ seconds = Infinity, isActuated, isForced }: Wait): string {
  if (seconds === Infinity && isForced) return 'held red by a cue';
  if (seconds === Infinity) return 'never green for its way';
  return `green ${isActuated ? 'within' : 'in'} ${Math.ceil(seconds - 1e-6)} s`;
}

export const sentenceOf = (wait: Wait): Phrase[] => [wait.vehicle, ' ', ...predicateOf(wait)];

function predicateOf(wait: Wait): Phrase[] {
  const { place, other, between, queuesFor } = wait;
  const whom = other ?? 'another vehicle';
  switch (wait.kind) {
    case 'moving':
      return queuesFor ? say`is moving up in the queue for ${queuesFor}.` : say`is moving.`;
    case 'starting':
      return queuesFor ? say`is about to move up in the queue for ${queuesFor}.` : say`is about to move off.`;
    case 'following':
      if (between.length === 0) return say`is behind ${whom}.`;
      if (other?.id === wait.vehicle.id)
        return say`is behind ${countOf(between.length, 'vehicle')}, all the way round.`;
      return say`is behind ${countOf(between.length, 'vehicle')} and ${whom}.`;
    case 'giving-way':
      return other
        ? say`is giving way to ${other} at ${place}.`
        : say`is edging up to the line at ${place} to look for a gap.`;
    case 'letting-in':
      return say`is letting ${whom} into its lane on ${place}.`;
    case 'anothers-turn':
      return say`is letting ${whom} go first at ${place}, as it has waited longer.`;
    case 'queue-at-line':
      return say`cannot get up to the line at ${place} for ${whom}.`;
    case 'full-exit':
      return other
        ? say`is keeping ${place} clear: its exit is full up to ${other}.`
        : say`is keeping ${place} clear: there is no room to wait beyond it.`;
    case 'last-place':
      return say`is leaving the last free place beyond ${place} to the traffic that is circling there.`;
    case 'full-ring':
      return say`is held at ${place}: the loop beyond it is too full to take more.`;
    case 'light':
      return say`is at the light at ${place}, which is ${greenIn(wait)}.`;
    case 'stop-sign':
      return say`is stopping at the stop sign at ${place}.`;
    case 'crosswalk':
      return say`is waiting for ${peopleIn(wait)} to cross at ${place}.`;
    case 'barrier':
      return say`is at the level crossing ${place}, which is shut for a train.`;
    case 'changing-lane':
      return other
        ? say`is waiting for a gap to change lanes on ${place}: ${other} is in the way.`
        : say`is waiting for a gap to change lanes on ${place}.`;
    case 'letting-out':
      return place.kind === 'heroes' ? say`is letting ${place} pull out.` : say`is letting a bus of ${place} pull out.`;
    case 'waypoint':
      return say`is waiting at ${place}, and drives on in ${secondsLeft(wait)}.`;
    case 'closure':
      return say`is at the cones of ${place}.`;
    case 'obstacle':
      return say`is waiting for ${place} to get out of its way.`;
    case 'calling':
      return say`is calling at ${place}.`;
    case 'parking':
      return say`is pulling in on ${place}, at the end of its drive.`;
    case 'block':
      return say`is at the red block signal at ${place}: ${whom} holds the track beyond.`;
    case 'crossing-not-clear':
      return say`is waiting for the level crossing ${place} to be shut and clear.`;
  }
}

const ROOTS: Record<Wait['kind'], string> = {
  moving: 'Moving',
  starting: 'Moving off',
  following: 'Queuing',
  'giving-way': 'Giving way',
  'letting-in': 'Letting in',
  'anothers-turn': 'Taking turns',
  'queue-at-line': 'No room',
  'full-exit': 'No room beyond',
  'last-place': 'Last free place',
  'full-ring': 'Full loop',
  light: 'Red light',
  'stop-sign': 'Stop sign',
  crosswalk: 'Crosswalk',
  barrier: 'Level crossing',
  'changing-lane': 'Lane change',
  'letting-out': 'Letting out',
  waypoint: 'Waypoint',
  closure: 'Closed lane',
  obstacle: 'Player in the way',
  calling: 'At a stop',
  parking: 'Pulling in',
  block: 'Block signal',
  'crossing-not-clear': 'Level crossing',
};

/** What it all comes down to, short enough for a label. */
export function rootWords({ waits, ringFrom }: WaitChain): { title: string; note?: string } {
  if (ringFrom !== undefined) {
    const vehicles = waits.slice(ringFrom).reduce((sum, { between }) => sum + 1 + between.length, 0);
    return { title: 'Waiting ring', note: `${vehicles} vehicles wait for one another` };
  }
  const root = waits.at(-1)!;
  if (root.queuesFor) return { title: 'Queue moving up' };
  if (root.kind === 'waypoint') return { title: ROOTS.waypoint, note: `${secondsLeft(root)} to wait` };
  const note = root.kind === 'light' ? greenIn(root) : root.kind === 'crosswalk' ? peopleIn(root) : undefined;
  return { title: ROOTS[root.kind], note };
}

/** Whether its first vehicle waits at all. */
export const isHeldUp = ({ waits: [{ kind }] }: WaitChain): boolean => kind !== 'moving' && kind !== 'starting';
