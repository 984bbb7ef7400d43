// Where one road carries on as another.
import { groundDistance } from '../../maths/vectors';
import { armIdsOf, roadsAt } from '../../scene/lookup';
import { isTrack } from '../../scene/trains';
import type { Road, Scene } from '../../scene/types';
import { chordOf, degreesApart, directionOf, ENDS, farNode, nodeAt, outwardOf } from './lines';

const SMOOTH_DEGREES = 2;

/** Two roads meet here, and nothing else does. */
export const isJoint = (scene: Scene, nodeId: string): boolean =>
  roadsAt(scene, nodeId).length === 2 && armIdsOf(scene, nodeId).length === 2;

export const isCurved = (scene: Scene, road: Road): boolean =>
  ENDS.some((end) => degreesApart(directionOf(scene, road, end), chordOf(scene, road)) > SMOOTH_DEGREES / 2);

/** The road that carries this one on through a node without a kink. */
export function onwardFrom(scene: Scene, road: Road, nodeId: string): Road | undefined {
  const outward = outwardOf(scene, road, nodeId);
  const onward = roadsAt(scene, nodeId).filter(
    (other) => other !== road && degreesApart(outward, outwardOf(scene, other, nodeId)) > 180 - SMOOTH_DEGREES,
  );
  return onward.find(({ type }) => type === road.type) ?? onward.at(0);
}

/** The onward road, if it should stay smooth when either is reshaped. Straight streets may kink at a junction. */
export function smoothPartner(scene: Scene, road: Road, nodeId: string): Road | undefined {
  const onward = onwardFrom(scene, road, nodeId);
  return onward && (isJoint(scene, nodeId) || isCurved(scene, road) || isCurved(scene, onward)) ? onward : undefined;
}

export interface Run {
  roads: Road[];
  /** In order, one more than the roads. A ring ends with its first. */
  nodeIds: string[];
}

/** The segments from one junction or dead end to the next, as far as `takes` accepts them. */
export function runThrough(scene: Scene, road: Road, takes: (road: Road) => boolean = () => true): Run {
  const run: Run = { roads: [road], nodeIds: [road.to, road.from] };
  const seen = new Set([road]);
  for (let side = 0; side < 2; side++) {
    for (let tip = run.nodeIds.at(-1)!; isJoint(scene, tip); tip = run.nodeIds.at(-1)!) {
      const next = roadsAt(scene, tip).find((other) => !seen.has(other) && takes(other));
      if (!next) break;
      seen.add(next);
      run.roads.push(next);
      run.nodeIds.push(farNode(next, tip));
    }
    if (side === 0) [run.roads, run.nodeIds].forEach((list) => list.reverse());
  }
  return run;
}

/** The junctions or dead ends at which a road's run stops. A level crossing is neither: nothing turns or ends there. */
export function endsOfRun(scene: Scene, first: Road): string[] {
  const ends: string[] = [];
  const crossed = new Set<string>();
  const waiting = [first];
  for (const road of waiting) {
    const { nodeIds } = runThrough(scene, road);
    for (const id of [nodeIds[0], nodeIds.at(-1)!].filter((end) => !crossed.has(end))) {
      const arms = roadsAt(scene, id);
      const alike = arms.filter((arm) => isTrack(scene, arm) === isTrack(scene, first));
      if (alike.length === 2 && arms.length > 2) {
        crossed.add(id);
        waiting.push(...alike);
      } else ends.push(id);
    }
  }
  return ends.length > 0 ? ends : [first.from, first.to];
}

export const spanOf = (scene: Scene, { from, to }: Road): number =>
  groundDistance(nodeAt(scene, from).position, nodeAt(scene, to).position);
