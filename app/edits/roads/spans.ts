// Gives heights to a stretch of a plan between two anchors. On the ground it follows the ground. A ramp, a bridge or a
// tunnel is one smooth curve from end to end, whatever lies under it, and is level where it ends in the air.
import { between, clamp, dot, headingOf, minus, offset, scaled, unit } from '../../maths/vectors';
import { lowest } from '../../picking/lens';
import type { Point, Scene } from '../../scene/types';
import type { Surface } from '../drape';
import { armsAt, type Anchor } from './anchors';
import { jointsAlong, settled, type Joint } from './divide';
import { facing, gradeOf, level, type Course } from './lines';

const SAMPLE_SPACING = 4;
/** Slopes are measured this far to either side, so that small bumps do not tilt a joint. */
const SLOPE_REACH = 5;
const PIECE_LENGTH = { uneven: 60, flat: 240 };
/** Ground that strays less than this from an even slope is flat. */
const UNEVEN = 0.15;
/** A bridge that would cut deeper than this into a hill goes over it. */
const DEEPEST_CUT = 1;
/** The cosine of the widest angle at which a road takes on the slope of one that it meets. */
const IN_LINE = 0.7;

/** An anchor, and how far along the plan it is. It may lie a little beside the plan, which then leans over to it. */
export interface Stop extends Anchor {
  distance: number;
}

export interface Span extends Course {
  from: Stop;
  to: Stop;
  followsGround: boolean;
  groundAt: (distance: number) => number;
  elevationAt: (distance: number) => number;
}

export function spanBetween(scene: Scene, plan: Course, from: Stop, to: Stop, surface: Surface): Span {
  const length = Math.max(1e-3, to.distance - from.distance);
  const [startLean, endLean] = [from, to].map(({ point, distance }) => level(minus(point, plan.at(distance).point)));
  const inPlan = (along: number) => {
    const { point, direction } = plan.at(from.distance + along);
    return {
      point: offset(point, between(startLean, endLean, along / length)),
      direction: unit(offset(direction, minus(endLean, startLean), 1 / length)),
    };
  };
  const groundAt = groundAlong(length, (along) => inPlan(along).point, from.point.y - from.elevation, surface);
  const [startGrade, endGrade] = [
    gradeAt(scene, from, inPlan(0).direction, surface),
    gradeAt(scene, to, inPlan(length).direction, surface),
  ];

  const isOnGround = from.elevation === 0 && to.elevation === 0;
  const isAbove = from.elevation >= 0 && to.elevation >= 0;
  const flying = (along: number) =>
    hermite(from.point.y, startGrade * length, to.point.y, endGrade * length, along / length);
  const following = (along: number) =>
    groundAt(along) + hermite(from.point.y - groundAt(0), 0, to.point.y - groundAt(length), 0, along / length);
  const followsGround =
    isOnGround || (isAbove && stepsOver(0, length).some((along) => groundAt(along) - flying(along) > DEEPEST_CUT));
  const heightAt = followsGround ? following : flying;

  function slopeAt(along: number): number {
    const reach = Math.min(followsGround ? SLOPE_REACH : 0.1, along, length - along);
    if (reach < 1e-6) return along < length / 2 ? startGrade : endGrade;
    return (heightAt(along + reach) - heightAt(along - reach)) / (2 * reach);
  }
  return {
    from,
    to,
    length,
    followsGround,
    groundAt,
    elevationAt: (along) =>
      isOnGround ? 0 : settled(Math.max(isAbove ? 0 : -Infinity, heightAt(along) - groundAt(along))),
    at(along) {
      const { point, direction } = inPlan(along);
      return { point: { ...point, y: heightAt(along) }, direction: facing(headingOf(direction), slopeAt(along)) };
    },
  };
}

/** Each end, and the span's direction away from it some metres on. */
export const endsOf = (span: Span) => [
  { stop: span.from, outwardAt: (metres: number) => span.at(metres).direction },
  { stop: span.to, outwardAt: (metres: number) => scaled(span.at(span.length - metres).direction, -1) },
];

/** Even steps, with both ends. */
export function stepsOver(from: number, to: number, longest = SAMPLE_SPACING): number[] {
  const steps = Math.max(1, Math.ceil((to - from) / longest - 1e-6));
  return Array.from({ length: steps + 1 }, (_, step) => (step === steps ? to : from + ((to - from) * step) / steps));
}

/** Walks the surface from one end, which keeps under a level's own bridges and trees. */
export function groundAlong(
  length: number,
  pointAt: (along: number) => Point,
  startHeight: number,
  surface: Surface,
): (along: number) => number {
  let y = startHeight;
  const heights = stepsOver(0, length).map((along) => (y = surface({ ...pointAt(along), y }).y));
  return (along: number): number => {
    const place = clamp(along / length, 0, 1) * (heights.length - 1);
    const index = Math.min(Math.floor(place), heights.length - 2);
    return heights[index] + (heights[index + 1] - heights[index]) * (place - index);
  };
}

function gradeAt(scene: Scene, anchor: Anchor, direction: Point, surface: Surface): number {
  const cosineTo = (outward: Point) => dot(unit(level(outward)), direction);
  const inLine = lowest(armsAt(scene, anchor), ({ outward }) => -Math.abs(cosineTo(outward)), -IN_LINE);
  if (inLine) return gradeOf(inLine.outward) * cosineTo(inLine.outward);
  if (anchor.elevation !== 0) return 0;
  const [behind, ahead] = [-1, 1].map(
    (side) => surface(offset(anchor.point, direction, side * SAMPLE_SPACING)).y - anchor.point.y,
  );
  // At the edge of a level, only the side that the road is on counts.
  return Math.abs(behind + ahead) > 1
    ? (Math.abs(ahead) < Math.abs(behind) ? ahead : -behind) / SAMPLE_SPACING
    : (ahead - behind) / (2 * SAMPLE_SPACING);
}

function hermite(start: number, startSlope: number, end: number, endSlope: number, t: number): number {
  return start + (end - start) * t * t * (3 - 2 * t) + t * (1 - t) * (startSlope * (1 - t) - endSlope * t);
}

/** Where a span is divided into segments, with both its ends. */
export function jointsOf(span: Span): Joint[] {
  const pairs = (cuts: number[]) => cuts.slice(1).map((to, index) => [cuts[index], to] as const);
  const isUneven = (from: number, to: number) => {
    const slope = (span.groundAt(to) - span.groundAt(from)) / (to - from);
    return stepsOver(from, to).some(
      (along) => Math.abs(span.groundAt(along) - span.groundAt(from) - slope * (along - from)) > UNEVEN,
    );
  };
  const cuts = pairs(stepsOver(0, span.length, PIECE_LENGTH.flat))
    .flatMap(([from, to]) =>
      pairs(stepsOver(from, to, span.followsGround && isUneven(from, to) ? PIECE_LENGTH.uneven : Infinity)),
    )
    .flatMap(([from, to]) => jointsAlong(span, from, to));
  return [0, ...cuts].map((along) => ({ ...span.at(along), elevation: span.elevationAt(along) }));
}
