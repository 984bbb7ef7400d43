// A turn through a junction is claimed whole at its start, where its light, its stop sign or its duty to give way
// stands. A turn across oncoming traffic has a second gate further in, where it may wait for a gap.
import type { Settings } from '../../scene/types';
import { movementIndex } from '../../signals/movements';
import type { SignalPlan } from '../../signals/plan';
import { gateOver } from '../gates';
import type { Lane } from '../layout-types';
import type { Conflict, Gate } from '../types';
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
  claimed: Conflict[],
  lanes: Lane[],
  side: Settings['drivingSide'],
): Gate[] {
  const entry = gateOver(lane, 0, turn.curve.length);
  entry.mustStop = junction.control === 'stop';
  if (plan) entry.lights = [{ lastLane: lane, light: plan.firstLight + movementIndex(turn.from, turn.to, plan.arms) }];

  const isMajor = (way: Turn) => junction.arms.some(({ id, isMajor }) => isMajor && id === way.from);
  const givesWay = ({ rival }: Conflict) => {
    const other = lanes[rival.owner.index].turn;
    if (other?.nodeId !== turn.nodeId || other.from === turn.from) return false;
    if (junction.control === 'priority' && isMajor(turn) !== isMajor(other)) return isMajor(other);
    return (
      (junction.control === 'priority' || junction.control === 'signal') &&
      isAcross(turn, side) &&
      !isAcross(other, side)
    );
  };
  const waitsInside = junction.control === 'signal' || isMajor(turn);
  const gates = [entry];
  for (const conflict of claimed) {
    let gate = entry;
    if (givesWay(conflict)) {
      if (waitsInside) {
        gate = gates[1] ??= gateOver(lane, Infinity, turn.curve.length);
        gate.line = Math.min(gate.line, conflict.start);
        gate.carLine = Math.min(gate.carLine, conflict.carStart);
      }
      gate.yields.push(gate.conflicts.length);
    }
    gate.conflicts.push(conflict);
  }
  return gates;
}
