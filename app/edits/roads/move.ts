// Moves nodes, and has their roads follow. A road turns with the line between its ends, so it keeps its look; then
// each joint that was smooth is made smooth again, and a free end gives way by as much, which keeps an arc an arc.
import { wrapDegrees } from '../../maths/angles';
import { headingOf } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import { findById, roadsAt } from '../../scene/lookup';
import type { Point, Road, RoadNode, Scene } from '../../scene/types';
import { groundHeight } from '../../terrain/height';
import { clampedTo, storable, tidy } from '../storable';
import { smoothPartner } from './joints';
import {
  chordOf,
  directionOf,
  endAt,
  ENDS,
  facing,
  gradeOf,
  otherEnd,
  replaced,
  withDirections,
  type RoadEnd,
} from './lines';

/** A joint that would have to turn a road's end further than this from its line becomes a corner. */
const WIDEST_SWING = 100;

/** How much a road's end turns, in degrees, and how much steeper it gets toward `to`. */
interface Swing {
  turn: number;
  tilt: number;
}

export function standing(node: RoadNode, position: Point, elevation: number): RoadNode {
  const { elevation: _before, ...plain } = node;
  const height = clampedTo(tidy(elevation), LIMITS.elevation);
  const stored = storable({ ...position, y: position.y + height - tidy(elevation) });
  return { ...plain, position: stored, ...(height !== 0 && { elevation: height }) };
}

/** A node rides over the terrain, and whatever `to` adds to its height is elevation. */
export function movedOverGround(scene: Scene, node: RoadNode, to: Point): RoadNode {
  const { position, elevation = 0 } = node;
  const rise = groundHeight(scene, to.x, to.z) - groundHeight(scene, position.x, position.z);
  return standing(node, { ...to, y: to.y + rise }, elevation + to.y - position.y);
}

/** `carry` is what happens to the directions of a road whose two nodes both move, where they move as one body. */
export function placeNodes(start: Scene, moved: readonly RoadNode[], carry?: (direction: Point) => Point): Scene {
  if (moved.length === 0) return start;
  const scene = { ...start, nodes: replaced(start.nodes, moved) };
  const hasMoved = (id: string) => findById(scene.nodes, id) !== findById(start.nodes, id);
  const touched = new Set(moved.flatMap(({ id }) => roadsAt(start, id)));
  const isCarried = (road: Road) => carry !== undefined && hasMoved(road.from) && hasMoved(road.to);
  const isFirm = (road: Road) => !touched.has(road) || isCarried(road);

  function ownSwing(road: Road, end: RoadEnd): Swing {
    const [before, after] = [chordOf(start, road), chordOf(scene, road)];
    const direction = directionOf(start, road, end);
    const [from, to] = carry && isCarried(road) ? [direction, carry(direction)] : [before, after];
    return { turn: wrapDegrees(headingOf(to) - headingOf(from)), tilt: gradeOf(after) - gradeOf(before) };
  }

  /** What a firm neighbour demands of an end. */
  function heldSwing(road: Road, end: RoadEnd): Swing | undefined {
    const partner = smoothPartner(start, road, road[end]);
    if (!partner || !isFirm(partner) || isFirm(road)) return undefined;
    const held = seenFrom(road, end, partner, ownSwing);
    const offLine = headingOf(directionOf(start, road, end)) + held.turn - headingOf(chordOf(scene, road));
    return Math.abs(wrapDegrees(offLine)) > WIDEST_SWING ? undefined : held;
  }

  function freeSwing(road: Road, end: RoadEnd): Swing {
    const [own, far] = [ownSwing(road, end), heldSwing(road, otherEnd(end))];
    return far ? { ...own, turn: own.turn - wrapDegrees(far.turn - own.turn) } : own;
  }

  function swingOf(road: Road, end: RoadEnd): Swing {
    const own = heldSwing(road, end) ?? freeSwing(road, end);
    const partner = smoothPartner(start, road, road[end]);
    const other =
      partner && touched.has(partner) && isFirm(partner) === isFirm(road)
        ? seenFrom(road, end, partner, freeSwing)
        : own;
    // A junction stays as flat as it was.
    const tilt = roadsAt(start, road[end]).length > 2 ? 0 : (own.tilt + other.tilt) / 2;
    return { turn: own.turn + wrapDegrees(other.turn - own.turn) / 2, tilt };
  }

  const roads = [...touched].map((road) => {
    const [first, last] = ENDS.map((end) => {
      const [direction, { turn, tilt }] = [directionOf(start, road, end), swingOf(road, end)];
      return facing(headingOf(direction) + turn, gradeOf(direction) + tilt);
    });
    return withDirections(road, chordOf(scene, road), first, last);
  });
  return { ...scene, roads: replaced(scene.roads, roads) };
}

/** A partner's swing at the shared node. Where the two run against each other, its uphill is this road's downhill. */
function seenFrom(road: Road, end: RoadEnd, partner: Road, swingOf: (road: Road, end: RoadEnd) => Swing): Swing {
  const itsEnd = endAt(partner, road[end]);
  const { turn, tilt } = swingOf(partner, itsEnd);
  return { turn, tilt: itsEnd === end ? -tilt : tilt };
}
