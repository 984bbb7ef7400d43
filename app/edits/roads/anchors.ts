// A place where a new road or path is tied down: on open ground, at a node, or part-way along a road.
import { dot, scaled } from '../../maths/vectors';
import { pointAt } from '../../network/curve';
import { roadThrough, type RoadHit } from '../../picking/pick-road';
import { idMaker } from '../../scene/ids';
import { armIdsOf, roadsAt } from '../../scene/lookup';
import type { Point, Road, RoadNode, Scene } from '../../scene/types';
import type { Added } from '../paths';
import { hasOverrides } from './arms';
import { newNode } from './divide';
import { isJoint, onwardFrom } from './joints';
import { chordOf, directionOf, ENDS, halfWidthOf, lineOf, nodeAt, outwardOf, replaced, withDirections } from './lines';
import { standing } from './move';
import { elevationAlong, splitRoad } from './split';

/** Between the asphalt of two junctions. Less would leave a sliver of road. */
const SLIVER = 4;

export interface Anchor {
  point: Point;
  elevation: number;
  /** With `hit` too, the node slides along its road to the point. */
  nodeId?: string;
  hit?: RoadHit;
}

/** A road that leaves an anchor. */
export interface AnchorArm {
  road: Road;
  /** Whether the road itself runs away from the anchor. */
  leaves: boolean;
  outward: Point;
  /** Where it has got to after some metres. */
  ahead: (metres: number) => Point;
}

export const isTied = ({ nodeId, hit }: Anchor): boolean => nodeId !== undefined || hit !== undefined;

export const anchorAt = ({ id, position, elevation = 0 }: RoadNode): Anchor => ({
  point: position,
  elevation,
  nodeId: id,
});

export const isDeadEnd = (scene: Scene, nodeId: string): boolean => armIdsOf(scene, nodeId).length === 1;

export const isSmoothJoint = (scene: Scene, nodeId: string): boolean =>
  isJoint(scene, nodeId) && onwardFrom(scene, roadsAt(scene, nodeId)[0], nodeId) !== undefined;

/**
 * For something `halfWidth` wide that meets a road. A node that is near is used. A plain joint comes to the place, and so
 * does a dead end if the road is `crossed`; any other stays where it is.
 */
export function anchorOn(scene: Scene, hit: RoadHit, halfWidth: number, crossed = false): Anchor {
  const { road, distance, point } = hit;
  const room = halfWidth + halfWidthOf(scene, road) + SLIVER;
  const near = ENDS.map((end) => ({
    node: nodeAt(scene, road[end]),
    gap: end === 'from' ? distance : lineOf(scene, road).length - distance,
  }))
    .filter(({ gap }) => gap < room)
    .sort((a, b) => a.gap - b.gap)
    .map(({ node }) => node);
  const slides = (node: RoadNode) =>
    !node.locked &&
    !road.locked &&
    !hasOverrides(node) &&
    !node.crosswalks &&
    (isSmoothJoint(scene, node.id) || (crossed && isDeadEnd(scene, node.id)));
  if (!near.every(slides)) return anchorAt(near.find((node) => !slides(node))!);
  return { point, elevation: elevationAlong(scene, road, distance), hit, nodeId: near.at(0)?.id };
}

export function armsAt(scene: Scene, { nodeId, hit }: Anchor): AnchorArm[] {
  if (hit) {
    const line = lineOf(scene, hit.road);
    const isStub = (side: number) => nodeId === hit.road[side > 0 ? 'to' : 'from'] && isDeadEnd(scene, nodeId);
    return [1, -1]
      .filter((side) => !isStub(side))
      .map((side) => ({
        road: hit.road,
        leaves: side > 0,
        outward: scaled(line.at(hit.distance).direction, side),
        ahead: (metres) => pointAt(line.curve, hit.distance + side * metres),
      }));
  }
  if (nodeId === undefined) return [];
  return roadsAt(scene, nodeId).map((road) => {
    const { curve } = lineOf(scene, road);
    return {
      road,
      leaves: road.from === nodeId,
      outward: outwardOf(scene, road, nodeId),
      ahead: (metres) => pointAt(curve, road.from === nodeId ? metres : curve.length - metres),
    };
  });
}

/** Makes sure that there is a node there, and gives its id. The road may have been split since the anchor was found. */
export function realiseAnchor(scene: Scene, { point, elevation, nodeId, hit }: Anchor): Added {
  const now = hit && roadThrough(scene, hit.point);
  if (nodeId !== undefined)
    return { scene: now ? slid(scene, nodeAt(scene, nodeId), now, point, elevation) : scene, id: nodeId };
  if (now) return splitRoad(scene, now.road.id, now.distance);
  const node = newNode(idMaker(scene)('node'), point, elevation);
  return { scene: { ...scene, nodes: [...scene.nodes, node] }, id: node.id };
}

function slid(start: Scene, node: RoadNode, hit: RoadHit, point: Point, elevation: number): Scene {
  const scene = { ...start, nodes: replaced(start.nodes, [standing(node, point, elevation)]) };
  const tangent = lineOf(start, hit.road).at(hit.distance).direction;
  const roads = roadsAt(start, node.id).map((road) => {
    const [first, last] = ENDS.map((end) => {
      const direction = directionOf(start, road, end);
      return road[end] === node.id ? scaled(tangent, dot(tangent, direction) < 0 ? -1 : 1) : direction;
    });
    return withDirections(road, chordOf(scene, road), first, last);
  });
  return { ...scene, roads: replaced(scene.roads, roads) };
}
