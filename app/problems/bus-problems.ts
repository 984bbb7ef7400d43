// Places that cars get through and the large vehicles which come there do not.
import { dot, groundDistance, minus, unit } from '../maths/vectors';
import { bendSpeedAt } from '../network/bends';
import { nearestOnCurve, pointAt } from '../network/curve';
import { trackThrough } from '../network/layout';
import type { Curve } from '../network/layout-types';
import { controlPoints } from '../network/legs';
import { firstPivot, wheelbaseOf } from '../network/pivots';
import type { LaneNetwork } from '../network/types';
import { findById } from '../scene/lookup';
import type { Point, Scene, VehicleType } from '../scene/types';
import { refTo, settingFix, type Fix } from './fix';
import { quotedName, ownerAt, type Owner } from './lane-owner';
import { visitorsOf, type Visitors } from './large-visitors';
import { firstTimeTest } from './once';
import { overlapsOf } from './overlaps';
import { warning, type Problem } from './problem';

/** Left between two bodies that pass, and the shortest stretch without it that is worth listing. */
const SQUEEZE = { clearance: 0.2, metres: 15 };
/** Nothing pivots on a radius over this share of its length. */
const SAFE_RADIUS_SHARE = 0.5;
const ROOMY_RADIUS = 8;

export function* tightForBuses(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const visitors = visitorsOf(scene, network);
  yield* tightBends(scene, network, visitors);
  yield* tightGaps(scene, network, visitors);
}

/** By curve, which keeps its object until it changes: the longest body known to get round it. */
const longestRound = new WeakMap<Curve, number>();

function* tightBends(scene: Scene, { lanes }: LaneNetwork, visitors: Visitors): Generator<Problem> {
  const isNew = firstTimeTest();
  const doubtfulSpeed = bendSpeedAt(SAFE_RADIUS_SHARE * visitors.longest);
  for (const lane of lanes) {
    const { bendSpeeds, curve, turn } = lane;
    if (bendSpeeds.length === 0 || lane.isRail || lane.tightBend >= 0) continue;
    if (longestRound.get(curve) === visitors.longest) continue;
    const isInDoubt = bendSpeeds.some((speed) => speed < doubtfulSpeed);
    const trackFor = (length: number) => (turn ? trackThrough(scene, turn, wheelbaseOf(length)) : curve);
    const pivotOf = (length: number) => firstPivot(trackFor(length), length);
    if (!isInDoubt || pivotOf(visitors.longest) === undefined) {
      longestRound.set(curve, visitors.longest);
      continue;
    }
    const misfits = ({ length }: VehicleType) => pivotOf(length) !== undefined;
    const type = visitors.first(lane, misfits);
    if (!type) continue;
    const position = pointAt(trackFor(type.length), pivotOf(type.length)!);
    const owner = ownerAt(scene, lane, position);
    if (!isNew([owner])) continue;
    const message = `${quotedName(scene, owner)} turns too tightly for a ${type.name}, which would pivot on the spot.`;
    const fix = widening(scene, owner, position) ?? visitors.keepingOut([lane], misfits);
    yield warning('bend-too-tight-for-bus', message, [owner], position, fix);
  }
}

/** For a path's corner whose legs have room for a wider one. */
function widening(scene: Scene, { kind, id }: Owner, position: Point): Fix | undefined {
  const path = kind === 'paths' ? findById(scene.paths, id) : undefined;
  if (!path || path.cornerRadius >= ROOMY_RADIUS) return undefined;
  const points = controlPoints(scene, path);
  const gaps = points.map((point) => groundDistance(point, position));
  const index = gaps.indexOf(Math.min(...gaps));
  if (index === 0 || index === points.length - 1) return undefined;
  const [before, corner, after] = points.slice(index - 1);
  const cosine = dot(unit(minus(corner, before)), unit(minus(after, corner)));
  const cut = ROOMY_RADIUS * Math.sqrt((1 - cosine) / (1 + cosine));
  const hasRoom = [before, after].every((point) => groundDistance(point, corner) >= 2 * cut) && cut < 5 * ROOMY_RADIUS;
  if (corner.handle || !hasRoom) return undefined;
  return settingFix(scene, `Round Its Corners to ${ROOMY_RADIUS} m`, [
    refTo('paths', path),
    { cornerRadius: ROOMY_RADIUS },
  ]);
}

function* tightGaps(scene: Scene, network: LaneNetwork, visitors: Visitors): Generator<Problem> {
  const isNew = firstTimeTest();
  for (const { conflict, lane, rivalLane } of overlapsOf(network)) {
    const { start, end, rival } = conflict;
    if (end - start < SQUEEZE.metres || conflict.carsMeet) continue;
    // A bus that swings wide in a bend only waits for its turn, so it is the lanes' own distance that counts.
    const [before, position, after] = [-0.5, 0, 0.5].map((side) =>
      pointAt(lane.curve, (start + end) / 2 + side * SQUEEZE.metres),
    );
    const gap = Math.max(
      ...[before, position, after].map((point) => nearestOnCurve(rivalLane.curve, point, rival.start, rival.end).gap),
    );
    const misfits = ({ width }: VehicleType) => width + SQUEEZE.clearance > gap;
    const type = visitors.first(lane, misfits);
    if (!type || !visitors.first(rivalLane, misfits)) continue;
    const [own, other] = [lane, rivalLane].map((each) => ownerAt(scene, each, position));
    const objects = own.id === other.id ? [own] : [own, other];
    if (!isNew(objects)) continue;
    const names = objects.map((owner) => quotedName(scene, owner)).join(' and ');
    const message = `The lanes of ${names} are ${gap.toFixed(1)} m apart, too close for one ${type.name} to pass another.`;
    yield warning('gap-too-tight-for-bus', message, objects, position, visitors.keepingOut([lane, rivalLane], misfits));
  }
}
