// The network's lanes and gates, which know one another by index. Those near an edit are made anew. The others are the
// old network's, or copies of them if the edit has shifted any index.
import type { Settings } from '../scene/types';
import type { SignalPlan } from '../signals/plan';
import type { Compiled, Topology } from './compile';
import type { Owner } from './conflicts/conflict';
import { gateOver } from './gates';
import type { LaneChanges } from './lane-changes';
import { RuleMaker, type LaneRules } from './lane-rules';
import type { Layout } from './layout-types';
import type { Gate, NetworkLane } from './types';

/** Few lanes have more gates, so moving a junction seldom shifts the index of any but its own. */
const FEWEST_SLOTS = { turn: 2, other: 4 };
const NO_GATE = gateOver(-1, 0, 0);

export interface NumberedLanes {
  lanes: NetworkLane[];
  gates: Gate[];
  /** By lane, and last of all the number of slots for gates. */
  firstGate: Int32Array;
}

interface Parts {
  layout: Layout;
  signals: SignalPlan[];
  side: Settings['drivingSide'];
  owners: Owner[];
  revised: Set<Owner>;
  topology: Topology;
  changes: LaneChanges;
}

/** For each old index, the new one. */
interface Renumbering {
  lanes: Int32Array;
  gates: Int32Array;
  lights: Int32Array;
}

export function networkLanes(parts: Parts, before: Compiled | undefined): NumberedLanes {
  const { layout, owners, changes } = parts;
  const { oldIndex } = changes;
  const maker = new RuleMaker(layout, parts.signals, parts.side);
  const fresh = new Array<LaneRules | undefined>(owners.length);
  for (const { index, conflicts } of before ? ownersToRedo(parts, before) : owners) {
    fresh[index] = maker.rulesOf(index, conflicts, oldIndex[index] < 0 ? undefined : before!.lanes[oldIndex[index]]);
  }
  const firstGate = new Int32Array(owners.length + 1);
  for (let lane = 0; lane < owners.length; lane++) {
    const gates = fresh[lane]?.gates;
    const old = oldIndex[lane];
    const slots = gates
      ? Math.max(FEWEST_SLOTS[owners[lane].isTurn ? 'turn' : 'other'], gates.length)
      : before!.firstGate[old + 1] - before!.firstGate[old];
    firstGate[lane + 1] = firstGate[lane] + slots;
  }

  const numbers = before && renumbering(parts, firstGate, before);
  const isShifted = !before || numbers !== undefined;
  const lanes = isShifted ? [] : before.lanes.slice();
  const gates = isShifted ? [] : before.gates.slice();
  for (let index = 0; index < owners.length; index++) {
    const rules = fresh[index];
    if (!rules && !isShifted && layout.lanes[index] === before!.layout.lanes[index]) continue;
    const lane = rules
      ? newLane(parts, index, rules, firstGate)
      : renumberedLane(parts, index, before!.lanes[oldIndex[index]], numbers);
    lanes[index] = lane;
    for (let slot = firstGate[index], place = 0; slot < firstGate[index + 1]; slot++, place++) {
      gates[slot] = place < lane.gates.length ? lane.gates[place] : NO_GATE;
    }
  }
  gates.length = firstGate[owners.length];
  return { lanes, gates, firstGate };
}

/** The lanes with new conflicts or in a crossing, and their rivals, which name their gates. */
function ownersToRedo({ layout, owners, revised, changes }: Parts, before: Compiled): Set<Owner> {
  const lanesIn = ({ stopLines, footCrossings }: Layout) => [
    ...stopLines.flatMap(({ ways }) => ways.flatMap(({ lanes }) => lanes)),
    ...footCrossings.map(({ lane }) => lane),
  ];
  const inCrossings = [...lanesIn(layout), ...lanesIn(before.layout).map((lane) => changes.newIndex[lane])];
  const withRivals = (some: Set<Owner>) => {
    const all = new Set(some);
    for (const { conflicts } of some) for (const { rival } of conflicts) all.add(rival.owner);
    return all;
  };
  // Who gives way in a crossing depends on the rival's way through it too.
  return withRivals(new Set([...revised, ...withRivals(new Set(inCrossings.flatMap((lane) => owners[lane] ?? [])))]));
}

/** Nothing if every index stays as it was. */
function renumbering({ signals, changes }: Parts, firstGate: Int32Array, before: Compiled): Renumbering | undefined {
  const { newIndex } = changes;
  const firstLights = new Map(signals.map(({ id, firstLight }) => [id, firstLight]));
  const lights: number[] = [];
  for (const { id, arms } of before.network.signals) {
    const first = firstLights.get(id) ?? 0;
    for (let light = 0; light < arms.length * arms.length; light++) lights.push(first + light);
  }
  let isShifted = changes.isRelinked || lights.some((to, from) => to !== from);
  for (let lane = 0; !isShifted && lane < newIndex.length; lane++)
    isShifted = firstGate[lane] !== before.firstGate[lane];
  if (!isShifted) return undefined;
  const gates = new Int32Array(before.gates.length);
  for (let old = 0, gate = 0; old < newIndex.length; old++) {
    const shift = newIndex[old] < 0 ? 0 : firstGate[newIndex[old]] - gate;
    for (; gate < before.firstGate[old + 1]; gate++) gates[gate] = gate + shift;
  }
  return { lanes: newIndex, gates, lights: Int32Array.from(lights) };
}

function newLane(parts: Parts, index: number, rules: LaneRules, firstGate: Int32Array): NetworkLane {
  rules.gates.forEach((gate, place) => {
    gate.index = firstGate[index] + place;
    gate.rivalGates = mapped(gate.conflicts, ({ rival: { owner, gateOnLane } }) =>
      gateOnLane < 0 ? -1 : firstGate[owner.index] + gateOnLane,
    );
  });
  const lanesAlongside = mapped(rules.alongside, ({ rival }) => rival.owner.index);
  return laneOf(parts, index, rules, rules.gates, lanesAlongside);
}

function renumberedLane(parts: Parts, index: number, old: NetworkLane, numbers?: Renumbering): NetworkLane {
  if (!numbers) return laneOf(parts, index, old, old.gates, old.lanesAlongside);
  const gates = mapped(old.gates, (gate): Gate => ({
    index: numbers.gates[gate.index],
    lane: index,
    line: gate.line,
    carLine: gate.carLine,
    end: gate.end,
    conflicts: gate.conflicts,
    rivalGates: renumbered(gate.rivalGates, numbers.gates),
    yields: gate.yields,
    mustStop: gate.mustStop,
    lights: mapped(gate.lights, ({ lastLane, light }) => ({
      lastLane: numbers.lanes[lastLane],
      light: numbers.lights[light],
    })),
  }));
  return laneOf(parts, index, old, gates, renumbered(old.lanesAlongside, numbers.lanes));
}

/** An empty list is shared, and not copied. */
const mapped = <From, To>(list: From[], convert: (item: From) => To): To[] =>
  list.length > 0 ? list.map(convert) : (list as never[]);

function renumbered(indices: number[], mapping: Int32Array): number[] {
  let copy = indices;
  for (let at = 0; at < indices.length; at++) {
    if (indices[at] < 0 || mapping[indices[at]] === indices[at]) continue;
    if (copy === indices) copy = indices.slice();
    copy[at] = mapping[indices[at]];
  }
  return copy;
}

/** The one place where a NetworkLane is made, so that all have one hidden class. */
function laneOf(
  { layout, topology }: Parts,
  index: number,
  { bendSpeeds, tightBend, conflicts, alongside, turns }: LaneRules,
  gates: Gate[],
  lanesAlongside: number[],
): NetworkLane {
  const lane = layout.lanes[index];
  return {
    key: lane.key,
    pathId: lane.pathId,
    road: lane.road,
    turn: lane.turn,
    curve: lane.curve,
    speedLimit: lane.speedLimit,
    access: lane.access,
    isRail: lane.isRail === true,
    startsBlock: lane.startsBlock === true,
    next: lane.next,
    previous: lane.previous,
    length: lane.curve.length,
    bendSpeeds,
    tightBend,
    entrySpeed: bendSpeeds.length > 0 ? Math.min(lane.speedLimit, bendSpeeds[0]) : lane.speedLimit,
    gates,
    conflicts,
    alongside,
    lanesAlongside,
    ring: topology.ringOfLane[index],
    endNode: topology.endNodeOfLane[index],
    turns,
  };
}
