// Scene to LaneNetwork. The costly parts are remembered by their inputs, so an edit recomputes only what it touched
// and still gives exactly what a compile from scratch would.
import type { Scene, Settings } from '../scene/types';
import { turnOf } from '../signals/movements';
import { planSignals, type SignalPlan } from '../signals/plan';
import { bendSpeedsOf } from './bends';
import { largestBody, type BodySize } from './bodies';
import { findConflicts, type FoundConflict } from './conflicts/find-conflicts';
import { directionAt } from './curve';
import { conflictGates, inOrder, keepClearGates, stopLineGate } from './gates';
import { layoutScene } from './layout';
import type { Lane, Layout } from './layout-types';
import { passagesByLane, type Passage } from './passages';
import { turnGates } from './roads/junction-gates';
import { findRings } from './rings';
import type { Conflict, Gate, LaneNetwork, NetworkLane } from './types';

/** A fork that turns less than about 25° in its first metres needs no indicator. */
const FORK_LENGTH = 20;
const INDICATED_SINE = 0.42;

type Geometry = Omit<LaneNetwork, 'signals'>;

const geometries = new WeakMap<Layout['stopLines'], { key: string; geometry: Geometry }>();

/** `lanes` keeps its identity across edits that leave all geometry alone. */
export function compileScene(scene: Scene): LaneNetwork {
  const layout = layoutScene(scene);
  const large = largestBody(scene.vehicleTypes);
  const key = JSON.stringify([large, scene.settings.drivingSide]);
  const signals = planSignals(scene.crossings, layout);
  if (geometries.get(layout.stopLines)?.key !== key) {
    geometries.set(layout.stopLines, {
      key,
      geometry: compileGeometry(layout, signals, large, scene.settings.drivingSide),
    });
  }
  return { ...geometries.get(layout.stopLines)!.geometry, signals };
}

function compileGeometry(
  layout: Layout,
  signals: SignalPlan[],
  large: BodySize,
  side: Settings['drivingSide'],
): Geometry {
  const { found, buriedLane } = findConflicts(layout.lanes, large);
  const foundOn = layout.lanes.map((): FoundConflict[] => []);
  for (const each of found) foundOn[each.conflict.lane].push(each);
  const planOf = new Map(signals.map((plan) => [plan.id, plan]));
  const lightsOn = layout.lanes.map((): Gate[] => []);
  for (const line of layout.stopLines) {
    lightsOn[line.lane].push(
      stopLineGate(line, planOf.get(line.crossingId)!.firstLight, layout.lanes[line.lane].curve.length),
    );
  }
  const passages = passagesByLane(layout);
  const { ringOfLane, ringLengths, ringEntrances } = findRings(layout.lanes);

  // Claims alone keep order in these, with no need to look at the other lane.
  const isClaimedThroughout = ({ index, end }: Conflict) => found[index].entry?.end === end;

  const nodeIds = [...new Set(layout.lanes.flatMap(({ road }) => road?.toNode ?? []))].sort();
  const nodeIndex = new Map(nodeIds.map((id, index) => [id, index]));

  const lanes = layout.lanes.map((lane, index): NetworkLane => {
    const { turn } = lane;
    const junction = turn && layout.junctions.get(turn.nodeId);
    const bendSpeeds = bendSpeedsOf(lane.curve);
    const gates = [
      ...lightsOn[index],
      ...keepClearGates(index, passages[index]),
      ...(turn && junction && junction.control !== 'none'
        ? turnGates({ lane: index, turn, junction, plan: planOf.get(junction.id) }, foundOn[index], layout.lanes, side)
        : conflictGates(foundOn[index], passages, side)),
    ];
    const alongside = foundOn[index]
      .filter(
        ({ conflict }) => conflict.alongside && !(isClaimedThroughout(conflict) && isClaimedThroughout(conflict.rival)),
      )
      .map(({ conflict }) => conflict)
      .sort((a, b) => a.start - b.start);
    return {
      key: lane.key,
      pathId: lane.pathId,
      road: lane.road,
      turn: lane.turn,
      curve: lane.curve,
      speedLimit: lane.speedLimit,
      access: lane.access,
      next: lane.next,
      previous: lane.previous,
      length: lane.curve.length,
      bendSpeeds,
      entrySpeed: Math.min(lane.speedLimit, bendSpeeds.at(0) ?? Infinity),
      gates: inOrder(gates),
      alongside,
      lanesAlongside: alongside.map(({ rival }) => rival.lane),
      ring: ringOfLane[index],
      endNode: lane.road ? nodeIndex.get(lane.road.toNode)! : -1,
      turns: turnsOn(lane, layout.lanes, passages[index]),
    };
  });

  const gates = lanes.flatMap((lane) => lane.gates);
  gates.forEach((gate, index) => {
    gate.index = index;
    for (const conflict of gate.conflicts) conflict.gate = index;
  });
  for (const gate of gates) gate.rivalGates = gate.conflicts.map(({ rival }) => rival.gate);
  const conflicts = found.map(({ conflict }) => conflict);
  return {
    lanes,
    gates,
    conflicts,
    buriedLane,
    ringLengths,
    ringEntrances,
    startsAt: layout.startsAt,
    stopLines: layout.stopLines,
    nodeIds,
    nodeIndex,
    exits: nodeIds.flatMap((id, index) => (layout.junctions.get(id)!.turns.length === 0 ? [index] : [])),
    longestVehicle: large.length,
    hasLanesAbreast: lanes.some(({ road }) => road && road.abreast.length > 1),
  };
}

function turnsOn({ curve, previous, turn }: Lane, lanes: Lane[], passages: Passage[]): NetworkLane['turns'] {
  if (turn) return turn.side === 'straight' ? [] : [{ start: 0, end: curve.length, side: turn.side }];
  const turns = passages.flatMap(({ crossingId, from, to, start, end }): NetworkLane['turns'] => {
    const side = turnOf(from, to);
    const isOnlyWay = passages.every(
      (other) => other.crossingId !== crossingId || other.from !== from || other.to === to,
    );
    return isOnlyWay && start < end && (side === 'left' || side === 'right') ? [{ start, end, side }] : [];
  });
  if (passages.length > 0 || !previous.some((lane) => lanes[lane].next.length > 1)) return turns;
  const end = Math.min(curve.length, FORK_LENGTH);
  const [from, to] = [directionAt(curve, 0), directionAt(curve, end)];
  const leftward = from.z * to.x - from.x * to.z;
  return Math.abs(leftward) > INDICATED_SINE ? [{ start: 0, end, side: leftward > 0 ? 'left' : 'right' }] : [];
}
