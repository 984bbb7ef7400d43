// A road on the ground that has been moved or bent is laid over what is now under it, as if it had been drawn there.
import { between, groundDistance } from '../../maths/vectors';
import { bezierOf } from '../../network/roads/centre-line';
import { findById } from '../../scene/lookup';
import type { Road, RoadNode, Scene } from '../../scene/types';
import { groundHeight } from '../../terrain/height';
import type { Surface } from '../drape';
import { anchorAt } from './anchors';
import type { Joint } from './divide';
import { ENDS, halfWidthAt, halfWidthOf, lineOf, nodeAt } from './lines';
import { placeNodes, standing } from './move';
import { groundAlong, jointsOf, spanBetween, stepsOver } from './spans';
import { redivideRoads } from './split';

/** In metres: a smaller move is rounding, and a road that strays less from the surface is left as it is. */
const [UNMOVED, CLOSE_ENOUGH] = [0.05, 0.3];
/** A node farther than this from the surface was put there on purpose. */
export const GROUNDED = 1.5;

/** With no `surfaceFor`, as for a command that has no cursor, only the terrain is known. */
export function layMovedRoads(
  start: Scene,
  dropped: Scene,
  surfaceFor: (halfWidth: number) => Surface = () =>
    ({ x, z }) => ({ x, y: groundHeight(dropped, x, z), z }),
): Scene {
  const isFlat = !dropped.terrain && dropped.backdrops.length === 0;
  if (isFlat || dropped.backdrops !== start.backdrops) return dropped;
  const scene = landNodes(start, dropped, surfaceFor);
  const moved = scene.roads.filter((road) => hasMoved(start, scene, road));
  return layOverSurface(scene, moved, surfaceFor);
}

/** Of these roads, those whose ends are on the surface come to follow it. */
export function layOverSurface(scene: Scene, roads: Road[], surfaceFor: (halfWidth: number) => Surface): Scene {
  const surfaceOf = (road: Road) => surfaceFor(halfWidthOf(scene, road));
  const moved = new Set(roads.filter((road) => isGrounded(scene, road, surfaceOf(road))));
  // Only roads that stay lend their slope to an end.
  const others = { ...scene, roads: scene.roads.filter((road) => !moved.has(road)) };
  const divided = new Map<Road, Joint[]>();
  let strays = false;
  for (const road of moved) {
    const line = lineOf(scene, road);
    const [from, to] = ENDS.map((end, index) => ({
      ...anchorAt(nodeAt(scene, road[end])),
      distance: index * line.length,
    }));
    const span = spanBetween(others, line, from, to, surfaceOf(road));
    strays ||= stepsOver(0, line.length).some(
      (along) => Math.abs(span.at(along).point.y - line.at(along).point.y) > CLOSE_ENOUGH,
    );
    divided.set(road, jointsOf(span));
  }
  // All or none, so that those which share a node agree on its slope.
  return strays ? redivideRoads(scene, divided).scene : scene;
}

/** Nodes that were slid level across a backdrop go up and down with it, as they do with the terrain. */
function landNodes(start: Scene, scene: Scene, surfaceFor: (halfWidth: number) => Surface): Scene {
  if (scene.backdrops.length === 0) return scene;
  const aboveTerrain = ({ position: { x, y, z } }: RoadNode) => y - groundHeight(scene, x, z);
  const landed = scene.nodes.flatMap((node) => {
    const was = findById(start.nodes, node.id);
    const metres = was ? groundDistance(was.position, node.position) : 0;
    if (!was || metres <= UNMOVED || node.elevation) return [];
    const surface = surfaceFor(halfWidthAt(scene, node.id));
    if (Math.abs(aboveTerrain(node) - aboveTerrain(was)) > UNMOVED || !standsOn(surface, was)) return [];
    const pointAt = (along: number) => between(was.position, node.position, along / metres);
    const y = groundAlong(metres, pointAt, was.position.y, surface)(metres);
    return Math.abs(y - node.position.y) > UNMOVED ? standing(node, { ...node.position, y }, 0) : [];
  });
  return placeNodes(scene, landed);
}

function hasMoved(start: Scene, scene: Scene, road: Road): boolean {
  const was = findById(start.roads, road.id);
  if (!was || (was === road && ENDS.every((end) => nodeAt(start, road[end]) === nodeAt(scene, road[end]))))
    return false;
  const before = bezierOf(start, was);
  return bezierOf(scene, road).some((point, index) => groundDistance(point, before[index]) > UNMOVED);
}

const standsOn = (surface: Surface, { position, elevation }: RoadNode): boolean =>
  !elevation && Math.abs(position.y - surface(position).y) <= GROUNDED;

const isGrounded = (scene: Scene, road: Road, surface: Surface): boolean =>
  ENDS.every((end) => standsOn(surface, nodeAt(scene, road[end])));
