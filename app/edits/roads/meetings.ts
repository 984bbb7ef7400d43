// Where a new road meets those that are there: where centre lines cross at about one height, and where it brushes a node.
import { between, groundDistance } from '../../maths/vectors';
import { nearestOnCurve } from '../../network/curve';
import { hitOn, roadIndex } from '../../picking/pick-road';
import { isOnSegment, piecesOf, sharesAtCrossing, simplified } from '../../picking/segment-index';
import { roadsAt } from '../../scene/lookup';
import type { Point, Scene } from '../../scene/types';
import { anchorAt, anchorOn, isDeadEnd, isSmoothJoint, type Anchor } from './anchors';
import { nodeAt } from './lines';
import type { Plan } from './plans';
import type { Stop } from './spans';

/** Roads this far apart in height pass over each other. A hair under 4 m, so that a road raised by just that does. */
export const HEADROOM = 3.99;
/** Two crossings of one line this close are one crossing, found in two segments. */
const SAME_PLACE = 2;

/** In order along the plan. `heightAt` is the new road's. */
export function meetingsAlong(
  scene: Scene,
  plan: Plan,
  heightAt: (distance: number) => number,
  halfWidth: number,
): Stop[] {
  const { near } = roadIndex(scene);
  const placeOf = (point: Point) => {
    const place = nearestOnCurve(plan.curve, point);
    return Math.abs(heightAt(place.distance) - point.y) < HEADROOM ? place : undefined;
  };
  const stops: Stop[] = [];
  const add = (anchor: Anchor) => {
    const isKnown = ({ nodeId, point }: Stop) =>
      (nodeId !== undefined && nodeId === anchor.nodeId) || groundDistance(point, anchor.point) < SAME_PLACE;
    if (!stops.some(isKnown)) stops.push({ ...anchor, distance: nearestOnCurve(plan.curve, anchor.point).distance });
  };

  const nodeIds = new Set<string>();
  for (const piece of piecesOf(simplified(plan.curve))) {
    for (const segment of near([piece.from, piece.to], halfWidth)) {
      nodeIds.add(segment.road.from).add(segment.road.to);
      const shares = sharesAtCrossing(segment, piece);
      const point = shares.every(isOnSegment) && between(segment.from, segment.to, shares[0]);
      if (point && placeOf(point)) add(anchorOn(scene, hitOn(scene, segment.road, point), halfWidth, true));
    }
  }
  for (const node of [...nodeIds].map((id) => nodeAt(scene, id))) {
    const place = isSmoothJoint(scene, node.id) ? undefined : placeOf(node.position);
    if (!place || place.gap > halfWidth) continue;
    // A dead end that stops just short is drawn out to the new road.
    const isDrawnOut = isDeadEnd(scene, node.id) && !node.locked;
    const point = { ...plan.at(place.distance).point, y: node.position.y };
    add({
      ...anchorAt(node),
      ...(isDrawnOut && { point, hit: hitOn(scene, roadsAt(scene, node.id)[0], node.position) }),
    });
  }
  return stops.sort((a, b) => a.distance - b.distance);
}
