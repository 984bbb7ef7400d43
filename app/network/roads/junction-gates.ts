// A turn through a junction is claimed whole at its start, where its light, its stop sign or its duty to give way
// stands. A turn across oncoming traffic has a second gate further in, where it may wait for a gap.
import type { Settings } from '../../scene/types';
import { movementIndex } from '../../signals/movements';
import type { SignalPlan } from '../../signals/plan';
import type { FoundConflict } from '../conflicts/find-conflicts';
import { gateOver } from '../gates';
import type { Lane } from '../layout-types';
import type { Gate } from '../types';
import { isAcross } from './junction';
import type { Junction, Turn } from './types';

export interface TurnSite {
  lane: number;
  turn: Turn;
  junction: Junction;
  plan: SignalPlan | undefined;
}

export function turnGates(
  { lane, turn, junction, plan }: TurnSite,
  found: FoundConflict[],
  lanes: Lane[],
  side: Settings['drivingSide'],
): Gate[] {
  const entry = gateOver(lane, 0, turn.curve.length);
  entry.mustStop = junction.control === 'stop';
  if (plan) entry.lights = [{ lastLane: lane, light: plan.firstLight + movementIndex(turn.from, turn.to, plan.arms) }];

  const isMajor = (way: Turn) => junction.arms.some(({ id, isMajor }) => isMajor && id === way.from);
  const givesWay = ({ conflict }: FoundConflict) => {
    const other = lanes[conflict.rival.lane].turn;
    if (other?.nodeId !== turn.nodeId || other.from === turn.from) return false;
    if (junction.control === 'priority' && isMajor(turn) !== isMajor(other)) return isMajor(other);
    return (
      (junction.control === 'priority' || junction.control === 'signal') &&
      isAcross(turn, side) &&
      !isAcross(other, side)
    );
  };
  const claimed = found.filter((each) => each.entry);
  const waitsInside = junction.control === 'signal' || isMajor(turn);
  const inner = waitsInside ? claimed.filter(givesWay) : [];
  const gates = [entry];
  if (inner.length > 0) {
    const first = (of: 'start' | 'carStart') => Math.min(...inner.map(({ entry }) => entry![of]));
    gates.push(gateOver(lane, first('start'), turn.curve.length, first('carStart')));
  }
  for (const each of claimed) {
    const gate = inner.includes(each) ? gates[1] : entry;
    gate.conflicts.push(each.conflict);
    if (givesWay(each)) gate.yields.push(each.conflict);
  }
  return gates;
}
