// Ends that look joined and are not, so that traffic vanishes at one and none arrives at the other.
import { isFreeEnd, tipOf, type PathEnd } from '../edits/paths';
import { ENDS } from '../edits/roads/lines';
import { dot, groundDistance, minus, unit } from '../maths/vectors';
import { directionAt, nearestOnCurve, pointAt } from '../network/curve';
import { boxAround, indexLanes } from '../network/lane-index';
import { layoutScene } from '../network/layout';
import { controlPoints } from '../network/legs';
import type { Junction, RoadShape } from '../network/roads/types';
import { findById, pathsAt, roadsAt } from '../scene/lookup';
import type { Path, Point, Scene } from '../scene/types';
import { fixOf, refTo, type Fix, type RecordRef } from './fix';
import { quotedName, quoted } from './lane-owner';
import { firstTimeTest } from './once';
import { warning, type Problem } from './problem';

/** Between two points, or from a dead end to another road's asphalt. */
const NEAR = 4;
const SAME_LEVEL = 2;
/** An end beside the start of the opposite lane is a two-way street, and no slip. */
const TURNING_BACK = -0.5;
/** A dead end that points at a road, within 60°, was meant to reach it. */
const POINTING_AT = 0.5;

interface Tip {
  owner: RecordRef<'paths' | 'nodes'>;
  id: string;
  point: Point;
  /** The way that a path's traffic goes there. */
  direction?: Point;
}

const indexPoints = (points: Point[]) => indexLanes(points.map((point) => ({ curve: { box: boxAround(point) } })));
const isLevel = (a: Point, b: Point) => Math.abs(a.y - b.y) < SAME_LEVEL;

function freeTip(scene: Scene, path: Path, end: PathEnd): Tip[] {
  const [tip, points] = [tipOf(path, end), controlPoints(scene, path)];
  if (!tip || path.footpath || points.length < 2 || !isFreeEnd(path, end) || pathsAt(scene, tip.id).length > 0)
    return [];
  const [from, to] = end === 'first' ? points : points.slice(-2);
  const { id, x, y, z } = tip;
  return [{ owner: refTo('paths', path), id, point: { x, y, z }, direction: unit(minus(to, from)) }];
}

export function* loosePathEnds(scene: Scene): Generator<Problem> {
  if (scene.paths.length === 0) return;
  const [starts, ends] = (['first', 'last'] as const).map((end) =>
    scene.paths.flatMap((path) => freeTip(scene, path, end)),
  );
  const nodes = deadEnds(scene)
    .filter(({ arms }) => !arms[0].isRail)
    .map((node): Tip => ({ owner: refTo('nodes', node), id: node.id, point: node.position }));
  yield* nearMisses(scene, ends, 'last', [...starts, ...nodes]);
  yield* nearMisses(scene, starts, 'first', nodes);
}

function* nearMisses(scene: Scene, tips: Tip[], end: PathEnd, hosts: Tip[]): Generator<Problem> {
  const search = indexPoints(hosts.map(({ point }) => point));
  for (const tip of tips) {
    const path = findById(scene.paths, tip.owner.id)!;
    const gapTo = ({ point }: Tip) => groundDistance(point, tip.point);
    const leadsOn = ({ owner, direction }: Tip) =>
      (owner.id !== path.id || path.waypoints.length > 3) &&
      (!direction || dot(direction, tip.direction!) > TURNING_BACK);
    const host = search(boxAround(tip.point), NEAR)
      .map((index) => hosts[index])
      .filter((each) => gapTo(each) <= NEAR && isLevel(each.point, tip.point) && leadsOn(each))
      .sort((a, b) => gapTo(a) - gapTo(b))
      .at(0);
    if (!host) continue;
    const closes = host.owner.id === path.id;
    const objects = closes ? [tip.owner] : [tip.owner, host.owner];
    const what = closes ? 'its own start' : `${host.direction ? 'the start of ' : ''}${quotedName(scene, host.owner)}`;
    const message = `${quoted(path)} ${end === 'last' ? 'ends' : 'starts'} ${gapTo(host).toFixed(1)} m from ${what}, but is not joined to it.`;
    const change = { type: 'connect-path', pathId: path.id, end, hostId: host.id } as const;
    const fix = fixOf(scene, closes ? 'Close the Loop' : 'Join Them', objects, change);
    yield warning('ends-almost-meet', message, objects, tip.point, fix);
  }
}

function deadEnds(scene: Scene): Junction[] {
  const ends: Junction[] = [];
  for (const junction of layoutScene(scene).junctions.values()) {
    const { id, arms } = junction;
    if (arms.length === 1 && !arms[0].isPath && !findById(scene.nodes, id)!.isEdge) ends.push(junction);
  }
  return ends;
}

export function* looseRoadEnds(scene: Scene): Generator<Problem> {
  const ends = deadEnds(scene);
  if (ends.length === 0) return;
  const search = indexPoints(ends.map(({ position }) => position));
  const nearest = new Map<Junction, { roadId: string; gap: number }>();
  for (const shape of layoutScene(scene).roads.values()) {
    for (const index of search(shape.curve.box, shape.profile.halfWidth + NEAR)) {
      const gap = gapAhead(scene, ends[index], shape);
      if (gap < (nearest.get(ends[index])?.gap ?? NEAR)) nearest.set(ends[index], { roadId: shape.id, gap });
    }
  }
  const isNew = firstTimeTest();
  for (const [{ arms, position }, { roadId }] of nearest) {
    const objects = [arms[0].id, roadId].map((id) => refTo('roads', { id }));
    if (!isNew(objects)) continue;
    const [own, other] = objects.map((road) => quotedName(scene, road));
    const fix = joiningFix(scene, 'Join Them', arms[0].id, roadId, position);
    yield warning('ends-almost-meet', `${own} ends at ${other}, but is not joined to it.`, objects, position, fix);
  }
}

/** From a dead end to a road that it points at, or Infinity. */
function gapAhead(scene: Scene, { position, arms: [arm] }: Junction, { id, curve, profile }: RoadShape): number {
  const own = findById(scene.roads, arm.id)!;
  const isAttached = ENDS.some((end) => roadsAt(scene, own[end]).some((road) => road.id === id));
  if (isAttached || profile.isRail !== arm.isRail) return Infinity;
  const { distance, gap } = nearestOnCurve(curve, position);
  const point = pointAt(curve, distance);
  if (!isLevel(point, position)) return Infinity;
  const isEndOn = Math.min(distance, curve.length - distance) < NEAR;
  const onward = dot(directionAt(curve, distance), arm.outward) * (distance < curve.length / 2 ? -1 : 1);
  if (isEndOn && onward > POINTING_AT) return gap;
  // Where it runs on into the lanes, the two meet with no junction, which is a problem of its own.
  const fallsShort = gap > profile.halfWidth && dot(unit(minus(position, point)), arm.outward) > POINTING_AT;
  return fallsShort ? gap - profile.halfWidth : Infinity;
}

export function joiningFix(scene: Scene, label: string, firstId: string, secondId: string, at: Point): Fix {
  const roads = [firstId, secondId].map((id) => findById(scene.roads, id)!);
  const basis = roads.flatMap((road) => [
    refTo('roads', road),
    ...ENDS.map((end) => refTo('nodes', { id: road[end] })),
  ]);
  return fixOf(scene, label, basis, { type: 'join-roads', roadIds: [firstId, secondId], at });
}
