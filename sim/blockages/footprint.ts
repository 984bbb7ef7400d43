// The lanes that an obstacle is in the way on: of everyone, or only of a large vehicle as it swings through a bend.
import { between, clamp, distanceBetween, dot, groundDistance, minus, norm, turned } from '../../app/maths/vectors';
import { OVERHANG_SHARE } from '../../app/network/bodies';
import { directionAt, pointAt } from '../../app/network/curve';
import { boxAround, searchOf } from '../../app/network/lane-index';
import type { Curve, Lane } from '../../app/network/layout-types';
import type { Point } from '../../app/scene/types';
import type { Obstacle } from './state';

/** Half of a wide vehicle, and a little more. */
const SIDE_ROOM = 1.45;
const HEADROOM = 2.5;
/** A body whose middle is nearer than this to its lane is not swinging. */
const LEAST_SWING = 0.02;
const SPINE_POINTS = 16;

type Span = [from: number, to: number] | undefined;
/** From a point on the ground to the obstacle's side, and at least SIDE_ROOM on another level. */
type GapTo = (point: Point) => number;

export function* footprintOf(lanes: Lane[], { position, heading, length, width, speed }: Obstacle, longest: number) {
  const [ahead, aside] = [turned({ x: 0, y: 0, z: 1 }, heading), turned({ x: 1, y: 0, z: 0 }, heading)];
  const gapTo: GapTo = (point) => {
    const away = minus(point, position);
    const gap = norm(
      Math.max(0, Math.abs(dot(away, ahead)) - length / 2),
      Math.max(0, Math.abs(dot(away, aside)) - width / 2),
    );
    return Math.abs(away.y) < HEADROOM ? gap : Math.max(gap, SIDE_ROOM);
  };
  for (const lane of searchOf(lanes)(boxAround(position), norm(length, width) / 2 + SIDE_ROOM + longest / 2)) {
    const { curve, isRail } = lanes[lane];
    // Between two lanes it would be in the way of whoever changes from one to the other.
    const halfLane = norm(laneWidthOf(lanes, lane), curve.spacing) / 2;
    const isInLane = (point: Point) =>
      groundDistance(point, position) < halfLane && Math.abs(point.y - position.y) < HEADROOM;
    const ofAll = spanOf(
      curve,
      gapTo,
      Math.max(SIDE_ROOM, halfLane),
      (point) => gapTo(point) < SIDE_ROOM || isInLane(point),
    );
    const span = ofAll ?? (isRail ? undefined : swungInto(curve, gapTo, longest));
    if (!span) continue;
    const [from, to] = span;
    yield { lane, from, to, isLargeOnly: !ofAll, speed: Math.max(0, speed * dot(ahead, directionAt(curve, from))) };
  }
}

/** 0 for one with no other beside it. */
function laneWidthOf(lanes: Lane[], lane: number): number {
  const { road, curve } = lanes[lane];
  const other = road?.abreast[road.place === 0 ? 1 : road.place - 1];
  return other === undefined ? 0 : groundDistance(pointAt(curve, 0), pointAt(lanes[other].curve, 0));
}

/** From the first sample that is hit to the last. None can be that is further than `reach` from the obstacle. */
function spanOf(curve: Curve, gapTo: GapTo, reach: number, isHit: (point: Point, distance: number) => boolean): Span {
  let span: Span;
  for (let sample = 0; sample <= curve.cells; sample++) {
    const distance = sample * curve.spacing;
    const point = pointAt(curve, distance);
    const spare = gapTo(point) - reach;
    if (spare > 0) sample += Math.max(0, Math.floor(spare / curve.spacing) - 1);
    else if (isHit(point, distance)) span = [span?.[0] ?? distance, distance];
  }
  return span;
}

/** Where the nose of the longest vehicle is while its side would touch. */
function swungInto(curve: Curve, gapTo: GapTo, length: number): Span {
  const toAxle = (0.5 - OVERHANG_SHARE) * length;
  const span = spanOf(curve, gapTo, length / 2 + 2 * SIDE_ROOM, (middle, distance) => {
    const [rear, front] = [pointAt(curve, distance - toAxle), pointAt(curve, distance + toAxle)];
    if (distanceBetween(between(rear, front, 0.5), middle) < LEAST_SWING) return false;
    for (let point = 0; point <= SPINE_POINTS; point++) {
      const share = 0.5 + ((point / SPINE_POINTS - 0.5) * length) / (2 * toAxle);
      if (gapTo(between(rear, front, share)) < SIDE_ROOM) return true;
    }
    return false;
  });
  return span && [clamp(span[0] + length / 2, 0, curve.length), span[1] + length / 2];
}
