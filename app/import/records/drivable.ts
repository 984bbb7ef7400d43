// Drops the turns that are too tight, and then the lanes that led nowhere else, whose traffic would vanish mid-town.
import type { Scene } from '../../scene/types';
import { farEnd, isStart, lanesIn, removeLink, type End, type Graph, type Hub } from '../graph/graph';
import { count } from '../street-map';
import { describeHub } from './junctions';
import type { Arm } from './roads';
import { dropTightTurns } from './tight-turns';

/** Changes the graph and the scene in place. Returns the metres of lane that went. */
export function keepDrivable(graph: Graph, scene: Scene, arms: Map<End, Arm>): number {
  let metres = 0;
  // A road that loses lanes changes the shape of its junctions, so those are tried again.
  for (let doubtful = graph.hubs; doubtful.size > 0;) {
    const lessened = dropTightTurns(doubtful, scene, arms, graph.leftOut);
    const changed = new Set<Hub>([...lessened].map(({ hub }) => hub));
    const stranded = [...lessened].filter(({ moves }) => moves.size === 0);
    doubtful = new Set();
    for (const end of stranded) {
      if (!end.hub.ends.includes(end)) continue;
      const far = farEnd(end);
      for (const from of far.hub.ends) if (from.moves.delete(far) && from.moves.size === 0) stranded.push(from);
      metres += lanesIn(end).length * arms.get(end)!.length;
      if (arms.get(end)!.roads.every((road) => lanesOf(scene, road)[isStart(end) ? 'forward' : 'backward'] > 0))
        closeLanesInto(end, scene, arms);
      else removeRoads(end, graph, scene, arms);
      count(graph.leftOut, 'sides of streets that lead only to a turn too tight for a bus');
      doubtful.add(end.hub).add(far.hub);
    }
    for (const hub of new Set([...changed, ...doubtful]))
      if (hub.ends.length > 0) describeHub(hub, arms, scene.settings.drivingSide);
  }
  return metres;
}

const lanesOf = ({ roadTypes }: Scene, { lanes, type }: Arm['road']) =>
  lanes ?? roadTypes.find(({ id }) => id === type)!.lanes;

/** Leaves a one-way street that leads away from the end. */
function closeLanesInto(end: End, scene: Scene, arms: Map<End, Arm>): void {
  const closed = isStart(end) ? 'backward' : 'forward';
  for (const corner of end.link.line) corner.section = { ...corner.section, [closed]: [] };
  for (const road of arms.get(end)!.roads) {
    road.lanes = { ...lanesOf(scene, road), [closed]: 0 };
    if (road.laneAccess) road.laneAccess = road.laneAccess.filter(({ direction }) => direction !== closed);
  }
  arms.get(end)!.lanesIn = arms.get(farEnd(end))!.lanesOut = 0;
}

function removeRoads(end: End, graph: Graph, scene: Scene, arms: Map<End, Arm>): void {
  const { roads } = arms.get(end)!;
  const far = farEnd(end);
  removeLink(graph, end.link);
  for (const each of [end, far]) {
    each.moves.clear();
    arms.delete(each);
  }
  scene.roads = scene.roads.filter((road) => !roads.includes(road));
  const used = new Set(scene.roads.flatMap(({ from, to }) => [from, to]));
  scene.nodes = scene.nodes.filter(({ id }) => used.has(id));
}
