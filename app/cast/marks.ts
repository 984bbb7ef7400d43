// Where on the lanes a waypoint's speed or wait applies. A speed holds to the next one, or to the end of its path.
import { groundDistance } from '../maths/vectors';
import { nearestOnCurve } from '../network/curve';
import type { Lane } from '../network/layout-types';
import { legsOfPaths, SAME_POINT, type Leg, type Vertex } from '../network/legs';
import { keyOfRun, splitAtJunctions } from '../network/path-lanes';
import { remembered } from '../scene/remembered';
import type { Scene, Waypoint } from '../scene/types';

/** A lane may begin this far before its first waypoint, in the turn that leads to it. */
const LEAD_IN = 20;

export interface LaneMark {
  waypointId: string;
  distance: number;
  speed?: number;
  wait?: number;
}

/** By lane, in driving order. A lane on to which a speed carries over begins with a mark for it. */
export type Marks = Map<number, LaneMark[]>;

export const isMarked = ({ speed, wait }: Waypoint): boolean => speed !== undefined || Boolean(wait);

export const marksOf = (scene: Scene, lanes: Lane[]): Marks => findMarks({ scene, lanes });

const findMarks = remembered(
  ({ scene, lanes }: { scene: Scene; lanes: Lane[] }) => [lanes, scene.paths],
  ({ scene, lanes }) => {
    const marks: Marks = new Map();
    if (!scene.paths.some(({ waypoints }) => waypoints.some(isMarked))) return marks;
    const laneOfKey = new Map<string, number>();
    for (let lane = 0; lanes.at(lane)?.pathId !== undefined; lane++) laneOfKey.set(lanes[lane].key, lane);
    for (const legs of legsOfPaths(scene)) {
      const path = legs.at(0)?.path;
      if (path && !path.footpath && path.waypoints.some(isMarked)) markPath(marks, lanes, laneOfKey, legs);
    }
    return marks;
  },
);

function markPath(marks: Marks, lanes: Lane[], laneOfKey: Map<string, number>, legs: Leg[]): void {
  const { path } = legs[0];
  // A loop's lane begins just after its first waypoint, and so comes to that one last.
  const waypoints = path.closed ? [...path.waypoints, path.waypoints[0]] : path.waypoints;
  let next = 0;
  const takeMarks = ({ waypoint: vertex }: Vertex, distance: number): LaneMark[] => {
    const first = next;
    while (next < waypoints.length && groundDistance(waypoints[next], vertex) <= SAME_POINT) next++;
    const here = waypoints.slice(first, next).filter(isMarked);
    return here.map(({ id, speed, wait }) => ({ waypointId: id, distance, speed, wait }));
  };
  const carriedFrom = (own: LaneMark[]): LaneMark[] => {
    const last = own.findLast(({ speed }) => speed !== undefined);
    return last ? [{ waypointId: last.waypointId, distance: 0, speed: last.speed }] : [];
  };

  let opening = takeMarks(legs[0].from, 0);
  if (path.closed) opening = carriedFrom(waypoints.map(({ id, speed }) => ({ waypointId: id, distance: 0, speed })));
  for (const run of splitAtJunctions(legs)) {
    const lane = laneOfKey.get(keyOfRun(run))!;
    const own = [...opening];
    let distance = 0;
    for (const { to, curve } of run) {
      distance = nearestOnCurve(lanes[lane].curve, to.waypoint, distance, distance + curve.length + LEAD_IN).distance;
      own.push(...takeMarks(to, distance));
    }
    if (own.length > 0) marks.set(lane, own);
    opening = carriedFrom(own);
    for (const { lane: link } of lanes[lane].next)
      if (opening.length > 0 && lanes[link].pathId === path.id && !marks.has(link)) marks.set(link, opening);
  }
}
