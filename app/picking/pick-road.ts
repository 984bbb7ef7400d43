import { halfWidthOf, lineOf, nodeAt } from '../edits/roads/lines';
import { comeWithin } from '../maths/bounds';
import { boundsOf, distanceBetween, groundDistance } from '../maths/vectors';
import { nearestOnCurve } from '../network/curve';
import { armIdsOf, roadsAt } from '../scene/lookup';
import { remembered } from '../scene/remembered';
import type { Point, Road, RoadNode, Scene } from '../scene/types';
import { atHeight, isSlicedOff, lowest, pixelsFrom, type Aim } from './lens';
import { PICK_PIXELS } from './pick-path';
import { roadBoxes, type BoxedRoad } from './road-boxes';
import { piecesOf, segmentsUnder, simplified, type Piece, type SegmentIndex } from './segment-index';

export const NODE_PIXELS = 10;
/** Of two roads under the cursor, one that is this much higher hides the other. */
const HIDES_BELOW = 3;

export interface RoadSegment extends Piece {
  road: Road;
  /** From its centre line to the back of its sidewalk. */
  reach: number;
}

export interface RoadHit {
  road: Road;
  /** On its centre line, and how many metres along it that is. */
  point: Point;
  distance: number;
}

/** A road is cut into segments only once something comes near. */
const segmentsOf = new WeakMap<BoxedRoad, RoadSegment[]>();

/** Hidden roads are left out; locked ones are in, since new roads still meet them. */
export const roadIndex = remembered(
  ({ roads, nodes, roadTypes }: Scene) => [roads, nodes, roadTypes],
  (scene): SegmentIndex<RoadSegment> => {
    const { heights, near } = roadBoxes(scene);
    const cut = ({ road, reach }: BoxedRoad) =>
      piecesOf(simplified(lineOf(scene, road).curve)).map((piece) => ({ ...piece, road, reach }));
    return {
      heights,
      near(points, margin) {
        const sought = boundsOf(points);
        return near(points, margin)
          .filter(({ road }) => !road.hidden)
          .flatMap((box) => segmentsOf.get(box) ?? segmentsOf.set(box, cut(box)).get(box)!)
          .filter(({ from, to, reach }) => comeWithin(boundsOf([from, to]), sought, margin + reach));
      },
    };
  },
);

export function hitOn(scene: Scene, road: Road, point: Point): RoadHit {
  const line = lineOf(scene, road);
  const { distance } = nearestOnCurve(line.curve, point);
  return { road, distance, point: line.at(distance).point };
}

const under = (scene: Scene, aim: Aim, pixels: number) =>
  segmentsUnder(roadIndex(scene), aim, pixels, ({ reach }) => reach);

/** The topmost road under the cursor. */
export function pickRoad(scene: Scene, aim: Aim, accepts: (road: Road, point: Point) => boolean): RoadHit | undefined {
  const hits = under(scene, aim, PICK_PIXELS).filter(({ segment, point }) => accepts(segment.road, point));
  const top = Math.max(...hits.map(({ point }) => point.y));
  const hit = lowest(
    hits.filter(({ point }) => point.y > top - HIDES_BELOW),
    ({ point }) => pixelsFrom(aim, point),
  );
  return hit && hitOn(scene, hit.segment.road, hit.point);
}

/** A junction is as large as its widest road; a joint or a dead end is only a dot, which leaves its road to be picked. */
export function nodeRadius(scene: Scene, { id }: RoadNode): number {
  return armIdsOf(scene, id).length > 2
    ? Math.max(0, ...roadsAt(scene, id).map((road) => halfWidthOf(scene, road)))
    : 0;
}

/** The ends of the roads that are under the cursor, or within some pixels of it. */
export function nodesNear(scene: Scene, aim: Aim, pixels: number): RoadNode[] {
  const ends = under(scene, aim, pixels).flatMap(({ segment: { road } }) => [road.from, road.to]);
  return [...new Set(ends)].map((id) => nodeAt(scene, id));
}

export function pickNode(
  scene: Scene,
  aim: Aim,
  accepts: (node: RoadNode) => boolean,
  pixels = NODE_PIXELS,
): RoadNode | undefined {
  const isUnder = (node: RoadNode) => {
    const beside = atHeight(aim.ray, node.position.y);
    return (
      pixelsFrom(aim, node.position) <= pixels ||
      (beside && groundDistance(beside, node.position) <= nodeRadius(scene, node))
    );
  };
  const nodes = nodesNear(scene, aim, pixels).filter(
    (node) => accepts(node) && !isSlicedOff(aim.lens, node.position) && isUnder(node),
  );
  return lowest(nodes, ({ position }) => pixelsFrom(aim, position));
}

/** The road that passes nearest to a point in space, within a few metres. */
export function roadThrough(scene: Scene, point: Point): RoadHit | undefined {
  const roads = new Set(
    roadIndex(scene)
      .near([point], 1)
      .map(({ road }) => road),
  );
  const hits = [...roads].map((road) => hitOn(scene, road, point));
  return lowest(hits, (hit) => distanceBetween(hit.point, point), HIDES_BELOW);
}
