// Scene to WalkNetwork. Nothing here runs until someone has to walk. Sidewalks and footpaths are clear of all that a
// vehicle can sweep; a crosswalk is kept only if every vehicle that could touch it must first claim a gate.
import { compileScene } from '../network/compile';
import { cornersBetween } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Curve } from '../network/layout-types';
import type { NetworkLane } from '../network/types';
import { sameItems } from '../scene/list-changes';
import { findById } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import { footpathLines } from './footpaths';
import { leadersOf } from './groups';
import { joinLines, type Graph } from './joins';
import { junctionLines, roadLines } from './sidewalks';
import { TrafficSpace } from './traffic-space';
import type { Crosswalk, Guard, WalkLine, Touch, WalkNetwork } from './types';

/** Further than a sidewalk can lie from its kerb. */
const SIDEWALK_REACH = 4;
/** A bus cannot wait on a shorter road, and so needs the crosswalks at both of its ends at once. */
const SHORT_LINK = 14;

const networks = new WeakMap<NetworkLane[], WalkNetwork>();

/** The same object for as long as the scene's lanes are. */
export function walkNetworkOf(scene: Scene, lanes = compileScene(scene).lanes): WalkNetwork {
  if (!networks.has(lanes)) networks.set(lanes, derive(scene, lanes));
  return networks.get(lanes)!;
}

function derive(scene: Scene, lanes: NetworkLane[]): WalkNetwork {
  const { roads, junctions, footpaths } = layoutScene(scene);
  const space = new TrafficSpace(lanes, scene.vehicleTypes);
  const groups: WalkLine[][] = [];
  // Each road follows one of its junctions, which has just had the same lanes swept.
  for (const junction of junctions.values()) {
    const { id, arms, kerbs } = junction;
    const widest = Math.max(...arms.map(({ halfWidth, sidewalk }) => (sidewalk > 0 ? halfWidth + sidewalk : 0)));
    if (widest === 0) continue;
    const near = space.lanesNear([...arms.map(({ mouth }) => mouth), ...kerbs.flat()], widest);
    // A road that goes on beyond the map has no end to walk round.
    if (arms.length > 1 || !findById(scene.nodes, id)!.isEdge)
      groups.push(keptLines(junction, space, near, () => junctionLines(junction, space, near)));
    for (const arm of arms) {
      const [road, shape] = [findById(scene.roads, arm.id), roads.get(arm.id)];
      if (road?.from !== id || !shape || arm.sidewalk === 0) continue;
      const { minX, minZ, maxX, maxZ } = shape.curve.box;
      const box = [
        { x: minX, y: 0, z: minZ },
        { x: maxX, y: 0, z: maxZ },
      ];
      const beside = space.lanesNear(box, arm.halfWidth + arm.sidewalk + SIDEWALK_REACH);
      groups.push(keptLines(shape, space, beside, () => roadLines(road, shape, space, beside), road.from + road.to));
    }
  }
  const breaks: WalkNetwork['breaks'] = [];
  for (const footpath of footpaths) {
    const lines = footpathLines(footpath, space);
    const unguarded = lines.filter((line) => !guardsOf(line, lanes));
    const places: Point[] = unguarded.map(({ posts }) => posts[posts.length >> 1]);
    if (lines.length === 0) places.push(cornersBetween(footpath.curve, 0, 0)[0]);
    breaks.push(...places.map((position) => ({ pathId: footpath.id, position })));
    groups.push(lines);
  }
  const graph = joinLines(
    groups.map((lines) => lines.filter((line) => guardsOf(line, lanes))),
    space,
  );
  const { nodes, walkways } = graph;
  return {
    nodes,
    walkways,
    crosswalks: crosswalksOf(graph, lanes),
    districts: leadersOf(nodes.length, walkways),
    breaks,
  };
}

const made = new WeakMap<object, { curves: Curve[]; key: string; lanes: number[]; lines: WalkLine[] }>();

/** A junction's or a road's lines hold until it or a lane near it changes, but for the lanes' numbers. */
function keptLines(piece: object, space: TrafficSpace, near: number[], make: () => WalkLine[], name = ''): WalkLine[] {
  const curves = near.map((lane) => space.lanes[lane].curve);
  const key = `${space.bodiesKey} ${name}`;
  const old = made.get(piece);
  if (old?.key !== key || !sameItems(old.curves, curves)) {
    const lines = make();
    made.set(piece, { curves, key, lanes: near, lines });
    return lines;
  }
  const renumbered = (touch: Touch) => ({ ...touch, lane: near[old.lanes.indexOf(touch.lane)] });
  return old.lines.map((line) => (line.touches ? { ...line, touches: line.touches.map(renumbered) } : line));
}

/** Undefined if some vehicle could reach the line with no claim. */
function guardsOf({ touches = [], ownerId }: WalkLine, lanes: NetworkLane[]): Guard[] | undefined {
  const guards: Guard[] = [];
  for (const { lane, start, end, byCars } of touches) {
    // Trains ask for no gate. Where they are crossed, a level crossing's barriers keep the two apart.
    if (lanes[lane].isRail && lanes[lane].turn?.nodeId === ownerId) continue;
    if (lanes[lane].isRail) return undefined;
    // The last gate before it, so that one who waits inside a junction does not yet hold the crosswalk beyond.
    const gate = lanes[lane].gates.findLast(
      (each) => (byCars ? each.carLine : each.line) <= start && each.end >= end - 1e-6,
    );
    if (!gate) return undefined;
    guards.push({ gate: gate.index, start, end, byCars });
  }
  return guards;
}

function crosswalksOf({ walkways, lines }: Graph, lanes: NetworkLane[]): Crosswalk[] {
  const crosswalks: Crosswalk[] = [];
  const firstAt = new Map<string | undefined, number>();
  const links: { from: number; to: number }[] = [];
  lines.forEach((line, walkway) => {
    const { kind, ownerId, armId } = line;
    if (kind !== 'crosswalk') return;
    const [nodeId, index] = [armId === undefined ? undefined : ownerId, crosswalks.length];
    if (nodeId !== undefined && !firstAt.has(nodeId)) firstAt.set(nodeId, index);
    links.push({ from: index, to: firstAt.get(nodeId) ?? index });
    walkways[walkway].crosswalk = index;
    crosswalks.push({ walkway, nodeId, armId, group: index, guards: guardsOf(line, lanes)! });
  });
  for (const { road, length } of lanes) {
    if (!road || length > SHORT_LINK) continue;
    const [from, to] = [firstAt.get(road.fromNode), firstAt.get(road.toNode)];
    if (from !== undefined && to !== undefined) links.push({ from, to });
  }
  leadersOf(crosswalks.length, links).forEach((group, index) => (crosswalks[index].group = group));
  return crosswalks;
}
