// The boxes round a scene's roads. A city's are indexed once, and the few that edits change are kept beside that index.
import { nodeAt, reachOf, typeOf } from '../edits/roads/lines';
import { boundsOf } from '../maths/vectors';
import { bezierBetween } from '../network/roads/centre-line';
import { listChanges } from '../scene/list-changes';
import { roadsAt } from '../scene/lookup';
import { remembered } from '../scene/remembered';
import type { Point, Road, RoadType, Scene } from '../scene/types';
import { indexSegments, type Piece, type SegmentIndex } from './segment-index';

/** Once this share of the roads has changed, all are indexed afresh. */
const MOST_CHANGED = 0.02;

/** From one corner of its box to the other. It keeps its object until the road changes or moves. */
export interface BoxedRoad extends Piece {
  road: Road;
  ends: [Point, Point];
  type: RoadType;
  /** From its centre line to the back of its sidewalk. */
  reach: number;
}

const boxedRoads = new WeakMap<Road, BoxedRoad>();

function boxed(scene: Scene, road: Road): BoxedRoad {
  const [start, end, type] = [nodeAt(scene, road.from).position, nodeAt(scene, road.to).position, typeOf(scene, road)];
  let known = boxedRoads.get(road);
  if (known?.ends[0] !== start || known.ends[1] !== end || known.type !== type) {
    const { min, max } = boundsOf(bezierBetween(start, end, road));
    boxedRoads.set(road, (known = { from: min, to: max, road, ends: [start, end], type, reach: reachOf(scene, road) }));
  }
  return known;
}

const indexOf = (scene: Scene, roads: Road[]) =>
  indexSegments(
    roads.map((road) => boxed(scene, road)),
    ({ reach }) => reach,
  );

let whole: { scene: Scene; index: SegmentIndex<BoxedRoad> } | undefined;

function amended(scene: Scene): SegmentIndex<BoxedRoad> | undefined {
  if (whole?.scene.roadTypes !== scene.roadTypes) return undefined;
  const { gone, come } = listChanges(whole.scene.roads, scene.roads);
  const moved = listChanges(whole.scene.nodes, scene.nodes).come.flatMap(({ id }) => roadsAt(scene, id));
  const stale = new Set([...gone, ...come, ...moved]);
  if (stale.size >= MOST_CHANGED * scene.roads.length) return undefined;
  if (stale.size === 0) return whole.index;
  const fresh = [...new Set([...come, ...moved])];
  const [old, added] = [whole.index, indexOf(scene, fresh)];
  const [a, b] = [old.heights, fresh.length > 0 ? added.heights : old.heights];
  return {
    heights: { min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) },
    near: (points, margin) => [
      ...old.near(points, margin).filter(({ road }) => !stale.has(road)),
      ...added.near(points, margin),
    ],
  };
}

export const roadBoxes = remembered(
  ({ roads, nodes, roadTypes }: Scene) => [roads, nodes, roadTypes],
  (scene) => amended(scene) ?? (whole = { scene, index: indexOf(scene, scene.roads) }).index,
);
