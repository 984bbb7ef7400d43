// A block signal is a flag on a node of a railway, so placing one in the middle of a track splits the track there.
import { addTo } from '../maths/lists';
import { findById, roadsAt } from '../scene/lookup';
import { isTrack } from '../scene/trains';
import type { Road, RoadNode, Scene } from '../scene/types';
import { farNode, lineOf, nodeAt, replaced } from './roads/lines';
import { cutRoads } from './roads/split';

/** About the distance in which a train stops from the built-in railway's limit. */
export const BLOCK_LENGTH = 250;
/** A signal this near to a joint goes on it, and one this near to a level crossing keeps this far from it. */
const NEAR = 40;

const tracksAt = (scene: Scene, nodeId: string): Road[] =>
  roadsAt(scene, nodeId).filter((road) => isTrack(scene, road));

/** A switch has signals anyway, and a dead end needs none. */
export const takesBlockSignal = (scene: Scene, nodeId: string): boolean => tracksAt(scene, nodeId).length === 2;

export function setBlockSignals(scene: Scene, nodeIds: string[], isOn: boolean): Scene {
  const changed = nodeIds.map((id): RoadNode => {
    const { blockSignal: _, ...node } = nodeAt(scene, id);
    return isOn ? { ...node, blockSignal: true } : node;
  });
  return { ...scene, nodes: replaced(scene.nodes, changed) };
}

interface Piece {
  road: Road;
  /** The node at which the stretch comes on to it. */
  from: string;
}

/** From one signal, switch or dead end to the next. Round a loop that has none, it ends where it began. */
function stretchThrough(scene: Scene, road: Road): Piece[] {
  const walk = (first: Piece) => {
    const pieces = [first];
    for (const piece of pieces) {
      const from = farNode(piece.road, piece.from);
      if (!takesBlockSignal(scene, from) || nodeAt(scene, from).blockSignal) break;
      const next = tracksAt(scene, from).find((other) => other !== piece.road)!;
      if (next !== first.road) pieces.push({ road: next, from });
    }
    return pieces;
  };
  const last = walk({ road, from: road.to }).at(-1)!;
  return walk({ road: last.road, from: farNode(last.road, last.from) });
}

/** Divides the whole stretch that each track lies in into even blocks. Returns the nodes that got a signal. */
export function signalTracks(start: Scene, roadIds: string[]): { scene: Scene; nodeIds: string[] } {
  const [done, joints, cuts] = [new Set<Road>(), new Set<string>(), new Map<Road, number[]>()];
  for (const road of roadIds.map((id) => findById(start.roads, id)!)) {
    if (done.has(road) || !isTrack(start, road)) continue;
    const pieces = stretchThrough(start, road);
    const lengths = pieces.map((piece) => lineOf(start, piece.road).length);
    const total = lengths.reduce((sum, length) => sum + length, 0);
    const blocks = Math.max(1, Math.round(total / BLOCK_LENGTH));
    const isBareLoop = takesBlockSignal(start, pieces[0].from) && !nodeAt(start, pieces[0].from).blockSignal;
    let [next, before] = [isBareLoop ? 0 : 1, 0];
    pieces.forEach(({ road, from }, at) => {
      const length = lengths[at];
      for (; next < blocks && (next * total) / blocks < before + length; next++) {
        const along = (next * total) / blocks - before;
        const nearest = along < length / 2 ? from : farNode(road, from);
        const isJoint = roadsAt(start, nearest).length === 2 && !nodeAt(start, nearest).locked;
        if (isJoint && Math.min(along, length - along) < NEAR) joints.add(nearest);
        else if (!road.locked && length > 2 * NEAR) {
          const kept = Math.max(NEAR, Math.min(length - NEAR, along));
          addTo(cuts, road, from === road.from ? kept : length - kept);
        }
      }
      before += length;
      done.add(road);
    });
  }
  const { scene, nodeIds } = cutRoads(start, cuts);
  const signalled = [...new Set([...joints, ...nodeIds])];
  return { scene: signalled.length > 0 ? setBlockSignals(scene, signalled, true) : start, nodeIds: signalled };
}
