// Scene to LaneNetwork. The costly parts are remembered by their inputs, so an edit recomputes only what it touched
// and still gives exactly what a compile from scratch would.
import type { Scene, Settings } from '../scene/types';
import { turnOf } from '../signals/movements';
import { planSignal } from '../signals/plan';
import { bendSpeedsOf } from './bends';
import { largestBody, type BodySize } from './bodies';
import { findConflicts, type FoundConflict } from './conflicts/find-conflicts';
import { directionAt } from './curve';
import { conflictGates, keepClearGates, stopLineGate } from './gates';
import { layoutScene } from './layout';
import type { Lane, Layout } from './layout-types';
import { passagesByLane, type Passage } from './passages';
import { findRings } from './rings';
import type { Gate, LaneNetwork, NetworkLane } from './types';

/** A link that turns less than about 25° needs no indicator. */
const INDICATED_SINE = 0.42;

type Geometry = Omit<LaneNetwork, 'signals'>;

const geometries = new WeakMap<Layout, { key: string; geometry: Geometry }>();

/** `lanes` keeps its identity across edits that leave all geometry alone. */
export function compileScene(scene: Scene): LaneNetwork {
  const layout = layoutScene(scene);
  const large = largestBody(scene.vehicleTypes);
  const key = JSON.stringify([large, scene.settings.drivingSide]);
  if (geometries.get(layout)?.key !== key) {
    const signalOf = new Map(scene.crossings.map(({ id }, index) => [id, index]));
    geometries.set(layout, { key, geometry: compileGeometry(layout, signalOf, large, scene.settings.drivingSide) });
  }
  return { ...geometries.get(layout)!.geometry, signals: scene.crossings.map(planSignal) };
}

function compileGeometry(
  layout: Layout,
  signalOf: Map<string, number>,
  large: BodySize,
  side: Settings['drivingSide'],
): Geometry {
  const found = findConflicts(layout.lanes, large);
  const foundOn = layout.lanes.map((): FoundConflict[] => []);
  for (const each of found) foundOn[each.conflict.lane].push(each);
  const lightsOn = layout.lanes.map((): Gate[] => []);
  for (const line of layout.stopLines) {
    lightsOn[line.lane].push(stopLineGate(line, signalOf.get(line.crossingId)!, layout.lanes[line.lane].curve.length));
  }
  const passages = passagesByLane(layout);
  const { ringOfLane, ringLengths } = findRings(layout.lanes);

  const lanes = layout.lanes.map((lane, index): NetworkLane => {
    const bendSpeeds = bendSpeedsOf(lane.curve);
    const gates = [
      ...lightsOn[index],
      ...keepClearGates(index, passages[index]),
      ...conflictGates(foundOn[index], passages, side),
    ];
    return {
      key: lane.key,
      pathId: lane.pathId,
      kind: lane.kind,
      curve: lane.curve,
      speedLimit: lane.speedLimit,
      next: lane.next,
      previous: lane.previous,
      length: lane.curve.length,
      bendSpeeds,
      entrySpeed: Math.min(lane.speedLimit, bendSpeeds.at(0) ?? Infinity),
      gates: gates.sort((a, b) => a.line - b.line),
      alongside: foundOn[index]
        .map(({ conflict }) => conflict)
        .filter(({ alongside }) => alongside)
        .sort((a, b) => a.start - b.start),
      ring: ringOfLane[index],
      turns: turnsOn(lane, passages[index]),
    };
  });

  const gates = lanes.flatMap((lane) => lane.gates);
  gates.forEach((gate, index) => {
    gate.index = index;
    for (const conflict of gate.conflicts) conflict.gate = index;
  });
  const conflicts = found.map(({ conflict }) => conflict);
  return { lanes, gates, conflicts, ringLengths, startsOfPath: layout.startsOfPath, stopLines: layout.stopLines };
}

function turnsOn({ kind, curve, next }: Lane, passages: Passage[]): NetworkLane['turns'] {
  if (kind === 'link') {
    const [from, to] = [directionAt(curve, 0), directionAt(curve, curve.length)];
    const leftward = from.z * to.x - from.x * to.z;
    const side = leftward > 0 ? 'left' : 'right';
    return Math.abs(leftward) > INDICATED_SINE ? [{ start: 0, end: curve.length, side }] : [];
  }
  return passages.flatMap(({ from, to, start, end, entersHere }) => {
    const side = turnOf(from, to);
    const staysOnLane = entersHere && (end < curve.length || next.length === 0);
    return staysOnLane && (side === 'left' || side === 'right') ? [{ start, end, side }] : [];
  });
}
