// A place where a new road or path is tied down: on open ground, at a node, or part-way along a road.
import { addTo } from '../../maths/lists';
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
import { cutRoads, elevationAlong } from './split';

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

/** Makes sure that there is a node there, and gives its id. */
export function realiseAnchor(start: Scene, anchor: Anchor): Added {
  const { scene, nodeIds } = realiseAnchors(start, [anchor]);
  return { scene, id: nodeIds[0] };
}

/** All together, as each new scene is indexed afresh. A road may have been split since its anchor was found. */
export function realiseAnchors(start: Scene, anchors: Anchor[]): { scene: Scene; nodeIds: string[] } {
  const slid = withNodesSlid(start, anchors);
  const onRoads = new Map<Road, { anchor: Anchor; distance: number }[]>();
  for (const anchor of anchors) {
    const now = anchor.nodeId === undefined && anchor.hit && roadThrough(slid, anchor.hit.point);
    if (now) addTo(onRoads, now.road, { anchor, distance: now.distance });
  }
  const cuts = new Map([...onRoads].map(([road, places]) => [road, places.map(({ distance }) => distance)]));
  const cut = cuts.size > 0 ? cutRoads(slid, cuts) : { scene: slid, nodeIds: [] };
  const made = new Map([...onRoads.values()].flat().map(({ anchor }, at) => [anchor, cut.nodeIds[at]]));

  let { scene } = cut;
  const free = anchors.filter((anchor) => anchor.nodeId === undefined && !made.has(anchor));
  if (free.length > 0) {
    const newId = idMaker(scene);
    const nodes = free.map(({ point, elevation }) => newNode(newId('node'), point, elevation));
    free.forEach((anchor, at) => made.set(anchor, nodes[at].id));
    scene = { ...scene, nodes: [...scene.nodes, ...nodes] };
  }
  return { scene, nodeIds: anchors.map((anchor) => anchor.nodeId ?? made.get(anchor)!) };
}

function withNodesSlid(start: Scene, anchors: Anchor[]): Scene {
  const tangents = new Map<string, Point>();
  const moved = anchors.flatMap(({ point, elevation, nodeId, hit }) => {
    const now = nodeId !== undefined && hit && roadThrough(start, hit.point);
    if (!now) return [];
    tangents.set(nodeId, lineOf(start, now.road).at(now.distance).direction);
    return standing(nodeAt(start, nodeId), point, elevation);
  });
  if (moved.length === 0) return start;
  const scene = { ...start, nodes: replaced(start.nodes, moved) };
  const roads = moved
    .flatMap(({ id }) => roadsAt(start, id))
    .map((road) => {
      const [first, last] = ENDS.map((end) => {
        const [direction, tangent] = [directionOf(start, road, end), tangents.get(road[end])];
        return tangent ? scaled(tangent, dot(tangent, direction) < 0 ? -1 : 1) : direction;
      });
      return withDirections(road, chordOf(scene, road), first, last);
    });
  return { ...scene, roads: replaced(scene.roads, roads) };
}
