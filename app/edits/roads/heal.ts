// Takes a joint out of a road: the longer of its two segments takes in the shorter.
import { headingOf, scaled } from '../../maths/vectors';
import { roadsAt } from '../../scene/lookup';
import type { Road, RoadNode, Scene } from '../../scene/types';
import { withArmRenamed } from './arms';
import { isCurved, isJoint, onwardFrom, spanOf } from './joints';
import {
  chordOf,
  directionOf,
  endAt,
  ENDS,
  facing,
  farNode,
  gradeOf,
  nodeAt,
  otherEnd,
  outwardOf,
  replaced,
  withDirections,
} from './lines';

/** The joints are left, with no arms. One whose two roads share their far node too is left as it is. */
export function healJoints(start: Scene, jointIds: readonly string[]): Scene {
  let scene = start;
  // Each round heals joints that share no road, so a long run takes few rounds.
  for (let before: Scene | undefined; scene !== before; scene = healApart(scene, jointIds)) before = scene;
  return scene;
}

function healApart(scene: Scene, jointIds: readonly string[]): Scene {
  const [longer, gone, ends] = [new Map<Road, Road>(), new Set<Road>(), new Map<string, RoadNode>()];
  for (const id of jointIds.filter((jointId) => isJoint(scene, jointId))) {
    const [kept, taken] = roadsAt(scene, id).toSorted((a, b) => spanOf(scene, b) - spanOf(scene, a));
    const far = farNode(taken, id);
    if (far === farNode(kept, id) || [kept, taken].some((road) => longer.has(road) || gone.has(road))) continue;
    longer.set(kept, joined(scene, kept, taken, id));
    gone.add(taken);
    ends.set(far, withArmRenamed(ends.get(far) ?? nodeAt(scene, far), taken.id, kept.id));
  }
  if (gone.size === 0) return scene;
  const roads = scene.roads.flatMap((road) => (gone.has(road) ? [] : (longer.get(road) ?? road)));
  return { ...scene, nodes: replaced(scene.nodes, [...ends.values()]), roads };
}

function joined(scene: Scene, kept: Road, taken: Road, jointId: string): Road {
  const [end, far] = [endAt(kept, jointId), farNode(taken, jointId)];
  const name = kept.name ?? taken.name;
  const longer: Road = { ...kept, [end]: far, ...(name !== undefined && { name }) };
  const chord = chordOf(scene, longer);
  const [first, last] = ENDS.map((which) => {
    const road = which === end ? taken : kept;
    const way =
      which === end
        ? scaled(outwardOf(scene, taken, far), end === 'from' ? 1 : -1)
        : directionOf(scene, kept, otherEnd(end));
    // Two straights that made a corner become one straight, unless a smooth road carries on from them.
    const isCarriedOn = isJoint(scene, longer[which]) && onwardFrom(scene, road, longer[which]) !== undefined;
    if (isCarriedOn || isCurved(scene, kept) || isCurved(scene, taken)) return way;
    return facing(headingOf(chord), gradeOf(road.startDirection ? way : chord));
  });
  return withDirections(longer, chord, first, last);
}
