// Why a road cannot be built, in words for the designer.
import { DEGREES_PER_RADIAN } from '../../maths/angles';
import { between, clamp, dot, groundDistance, lengthOf, minus } from '../../maths/vectors';
import { roadIndex } from '../../picking/pick-road';
import { totalPathLength } from '../../scene/integrity';
import { LIMITS } from '../../scene/limits';
import { armIdsOf } from '../../scene/lookup';
import type { Point, Scene } from '../../scene/types';
import { armsAt, isTied } from './anchors';
import { degreesApart, gradeOf, halfWidthOf, level, reachOf, type Station } from './lines';
import { HEADROOM } from './meetings';
import { NARROWEST_DEGREES } from './merge';
import { endsOf, stepsOver, type Span } from './spans';

export const SHORTEST_SPAN = 6;
/** Roads that leave a node along one line, as a ramp and a motorway do, have this many metres in which to part. */
const PARTING = 150;
/** A road that never gets clear of another must at least cross it more squarely than this. */
const GLANCING_DEGREES = 40;
/** What a bend must leave inside its inner edge. */
const INNER_RADIUS = 2;
const STEEPEST = { ground: 0.7, ramp: 0.35 };

export function refusalOf(scene: Scene, spans: Span[], type: string): string | undefined {
  const stations = spans.map((span) => stepsOver(0, span.length, 2).map(span.at));
  const isSteep = (span: Span, index: number) =>
    stations[index].some(
      ({ direction }) => Math.abs(gradeOf(direction)) > STEEPEST[span.followsGround ? 'ground' : 'ramp'],
    );
  if (spans.some(({ length }) => length < SHORTEST_SPAN))
    return spans.length > 1 ? 'Junctions too close together' : 'Too short';
  if (stations.flat().some(({ point }) => isOutOfBounds(point))) return 'Beyond the edge of the world';
  if (stations.some((line) => isTighterThan(reachOf(scene, { type }) + INNER_RADIUS, line)))
    return 'Too tight for its width';
  if (spans.some((span) => liesAlongRoad(scene, span, halfWidthOf(scene, { type })))) return 'Lies along another road';
  if (spans.some((span) => isPinched(scene, span))) return `Less than ${NARROWEST_DEGREES}° from another road`;
  if (spans.some(isSteep)) return 'Too steep';
  return limitPassed(scene, spans);
}

const isOutOfBounds = ({ x, y, z }: Point) => Math.max(...[x, y, z].map(Math.abs)) > LIMITS.coordinate.max;

function isTighterThan(radius: number, line: Station[]): boolean {
  return line.slice(1).some(({ point, direction }, index) => {
    const turn = degreesApart(line[index].direction, direction) / DEGREES_PER_RADIAN;
    return turn * radius > groundDistance(line[index].point, point);
  });
}

/** A ramp may share asphalt with the road that it leaves or joins, but only for so long. */
function liesAlongRoad(scene: Scene, span: Span, halfWidth: number): boolean {
  const steps = stepsOver(0, span.length).slice(1, -1);
  const angles = steps.map((along) => overlapAngle(scene, span.at(along), halfWidth));
  const isAlong = angles.map((degrees) => degrees < NARROWEST_DEGREES - 1);
  const [firstClear, lastClear] = [angles.indexOf(Infinity), angles.lastIndexOf(Infinity)];
  const isParting = (along: number, index: number) =>
    (isTied(span.from) && along < PARTING && (firstClear < 0 || index < firstClear)) ||
    (isTied(span.to) && span.length - along < PARTING && index > lastClear);
  const isMostlyOnRoad = angles.filter((degrees) => degrees < GLANCING_DEGREES).length > 0.75 * steps.length;
  return isMostlyOnRoad || steps.filter((along, index) => isAlong[index] && !isParting(along, index)).length > 1;
}

/** From 0 to 90: the shallowest angle to a road whose asphalt is shared here. Infinite where there is none. */
function overlapAngle(scene: Scene, { point, direction }: Station, halfWidth: number): number {
  const angles = roadIndex(scene)
    .near([point], halfWidth)
    .flatMap(({ from, to, road }) => {
      const run = level(minus(to, from));
      const share = dot(minus(point, from), run) / dot(run, run);
      const beside = between(from, to, clamp(share, 0, 1));
      const isAbreast = (Math.abs(share - 0.5) - 0.5) * lengthOf(run) < 1 && Math.abs(beside.y - point.y) < HEADROOM;
      const overlaps = isAbreast && groundDistance(beside, point) < halfWidth + halfWidthOf(scene, road) - 0.5;
      return overlaps ? 90 - Math.abs(degreesApart(run, direction) - 90) : [];
    });
  return Math.min(...angles);
}

function isPinched(scene: Scene, span: Span): boolean {
  const probes = stepsOver(0, Math.min(PARTING, span.length), 25);
  return endsOf(span).some(({ stop, outwardAt }) =>
    armsAt(scene, stop).some(({ ahead }) =>
      probes.every(
        (metres) => degreesApart(minus(ahead(metres + 1), ahead(metres)), outwardAt(metres)) < NARROWEST_DEGREES,
      ),
    ),
  );
}

function limitPassed(scene: Scene, spans: Span[]): string | undefined {
  const ends = spans.flatMap(({ from, to }) => [from.nodeId ?? [], to.nodeId ?? []].flat());
  if (ends.some((id) => armIdsOf(scene, id).length + ends.filter((other) => other === id).length > LIMITS.roadsAtNode))
    return `At most ${LIMITS.roadsAtNode} roads can meet`;
  const metres = spans.reduce((sum, { length }) => sum + length, totalPathLength(scene));
  return metres > LIMITS.totalPathLength ? `A scene holds at most ${LIMITS.totalPathLength / 1000} km` : undefined;
}
