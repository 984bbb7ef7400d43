// Gates come from stop lines, from the rest of a crossing's square, which is kept clear, and from conflicts.
// Conflicts that overlap along a lane share a gate, except that a turn across oncoming traffic gets its own from where
// it first meets that traffic: a driver can then pull in past the stop line and wait there.
import type { Settings } from '../scene/types';
import { movementIndex, turnOf } from '../signals/movements';
import type { StopLine } from './layout-types';
import type { Passage } from './passages';
import type { Conflict, Gate } from './types';

export const gateOver = (lane: number, line: number, end: number, carLine = line): Gate => ({
  index: -1,
  lane,
  line,
  carLine,
  end,
  conflicts: [],
  rivalGates: [],
  yields: [],
  mustStop: false,
  lights: [],
});

export function stopLineGate({ lane, distance, arm, ways }: StopLine, firstLight: number, laneLength: number): Gate {
  const gate = gateOver(lane, distance, ways[0].lanes.length === 1 ? ways[0].exitDistance : laneLength);
  gate.lights = ways.map(({ to, lanes }) => ({ lastLane: lanes.at(-1)!, light: firstLight + movementIndex(arm, to) }));
  return gate;
}

export function keepClearGates(lane: number, passages: Passage[]): Gate[] {
  const ends = passages.filter(({ entersHere }) => !entersHere).map(({ end }) => end);
  return ends.length ? [gateOver(lane, 0, Math.max(...ends))] : [];
}

export function conflictGates(
  lane: number,
  claimed: Conflict[],
  passages: Passage[][],
  side: Settings['drivingSide'],
): Gate[] {
  const gates: Gate[] = [];
  let metOncoming = false;
  for (const conflict of claimed.sort((a, b) => a.start - b.start)) {
    const { start, carStart, claimEnd: end } = conflict;
    const meeting = passages[lane].length > 0 ? meetingOf(conflict, passages, side) : undefined;
    let gate = gates.at(-1);
    if (!gate || start > gate.end) metOncoming = false;
    if (!gate || start > gate.end || (meeting && !metOncoming))
      gates.push((gate = gateOver(lane, start, end, carStart)));
    metOncoming ||= meeting !== undefined;
    gate.carLine = Math.min(gate.carLine, carStart);
    gate.end = Math.max(gate.end, end);
    if (meeting === 'yields') gate.yields.push(gate.conflicts.length);
    gate.conflicts.push(conflict);
  }
  return gates;
}

/** For a turn across traffic that meets the opposite arm: whether it gives way, or both are turning across. */
function meetingOf(conflict: Conflict, passages: Passage[][], side: Settings['drivingSide']) {
  const through = ({ owner, start, end }: Conflict) =>
    passages[owner.index].filter((passage) => passage.start < end && passage.end > start);
  const turnsAcross = ({ from, to }: Passage) => ![side, 'straight'].includes(turnOf(from, to));
  const [own, rivals] = [through(conflict), through(conflict.rival)];
  if (own.length === 0 || rivals.length === 0 || !own.every(turnsAcross)) return undefined;
  const isOncoming = ({ crossingId, from }: Passage) =>
    own.some((passage) => passage.crossingId === crossingId && turnOf(passage.from, from) === 'straight');
  if (!rivals.some(isOncoming)) return undefined;
  return rivals.filter(isOncoming).every(turnsAcross) ? 'equal' : 'yields';
}

/** Sorts a lane's gates, and draws cars' lines back as far as it takes for them to come in the same order. */
export function inOrder(gates: Gate[]): Gate[] {
  if (gates.length < 2) return gates;
  let nextCarLine = Infinity;
  for (const gate of gates.sort((a, b) => a.line - b.line).toReversed()) {
    if (gate.carLine < Infinity) gate.carLine = nextCarLine = Math.min(gate.carLine, nextCarLine);
  }
  return gates;
}

export const lineOf = (gate: Gate, isLarge: number): number => (isLarge ? gate.line : gate.carLine);
