import { anchorAt, anchorOn, isTied, realiseAnchor, type Anchor } from '../../../app/edits/roads/anchors';
import { ENDS, halfWidthAt, lineOf, nodeAt } from '../../../app/edits/roads/lines';
import { HEADROOM } from '../../../app/edits/roads/meetings';
import { canMerge, mergeNodes } from '../../../app/edits/roads/merge';
import { placeNodes, standing } from '../../../app/edits/roads/move';
import { aimRoad, bendRoad } from '../../../app/edits/roads/reshape';
import { between, headingOf, minus } from '../../../app/maths/vectors';
import { atHeight, pixelsToLine, projectLine } from '../../../app/picking/lens';
import { isPickable } from '../../../app/picking/pick-path';
import { pickNode, pickRoad } from '../../../app/picking/pick-road';
import { findById, roadsAt } from '../../../app/scene/lookup';
import type { Point, RoadNode, Scene } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { endOver } from '../road/road-surface';
import { editable, selection } from '../selected';
import { landingOf, onGrid, snappedAngle } from '../surface';
import type { Drag, Pointer } from '../tool';
import { coordinates, CTRL, figure, hintOf } from '../wording';
import type { RoadHandle } from './road-handles';
import { centred, dragOf, groundDrag } from './transform-drags';

const HINT = hintOf(`Hold ${CTRL} to snap`, 'Esc cancels');
const BEND_HINT = hintOf('Hold Shift to leave the next roads as they are', HINT);
/** A middle this near to the straight line is on it. */
const STRAIGHT_PIXELS = 5;

export function roadHandleDrag(handle: RoadHandle, pressed: Pointer): Drag {
  if (handle.kind === 'node') return nodeDrag(handle.key, pressed);
  const [start, aim, { road }] = [currentScene(), centred(handle.point, pressed), handle];
  const [from, to] = ENDS.map((end) => nodeAt(start, road[end]).position);
  const reshaped = (pointer: Pointer, reached: Point): Scene => {
    if (handle.kind === 'bend') {
      const isStraight = projectLine(pointer.lens, [from, to]).some(
        (line) => pixelsToLine(pointer.pixel, line) <= STRAIGHT_PIXELS,
      );
      return bendRoad(start, road.id, isStraight ? between(from, to, 0.5) : onGrid(pointer, reached), pointer.shift);
    }
    const heading = headingOf(handle.end === 'from' ? minus(reached, from) : minus(to, reached));
    return aimRoad(start, road.id, { [handle.end]: snappedAngle(pointer, heading) }, pointer.shift);
  };
  return dragOf('Bend Road', handle.key, (pointer) => {
    const reached = atHeight(aim(pointer).ray, handle.point.y);
    if (!reached) return undefined;
    const scene = reshaped(aim(pointer), reached);
    return {
      scene,
      feedback: { hint: BEND_HINT, readout: `${figure(lineOf(scene, findById(scene.roads, road.id)!).length, 0)} m` },
    };
  });
}

/** One of several selected nodes carries them all. Alone, it lands on the surface and keeps its elevation. */
export function nodeDrag(id: string, pressed: Pointer): Drag {
  const start = currentScene();
  const node = nodeAt(start, id);
  const { position, elevation = 0 } = node;
  if (selection().length > 1 && selection().some((ref) => ref.kind === 'nodes' && ref.id === id))
    return groundDrag(editable(start, selection()), position.y, pressed);

  const aim = centred(position, pressed);
  function targetOf(moved: Pointer): Anchor | undefined {
    const pointer = aim(moved);
    const { origin, direction } = pointer.ray;
    const ground = landingOf({ ...pointer, ray: { origin: { ...origin, y: origin.y - elevation }, direction } });
    const point = ground && endOver(pointer, ground, elevation, halfWidthAt(start, id));
    return point && ((!pointer.shift && hostFor(start, node, pointer, point.y)) || { point, elevation });
  }
  const drag = dragOf('Move Node', id, (pointer) => {
    const target = targetOf(pointer);
    if (!target) return undefined;
    const feedback = isTied(target)
      ? {
          hint: hintOf('Release to connect', 'Hold Shift to leave it unconnected', 'Esc cancels'),
          cue: { point: target.point, label: target.hit ? 'Join road' : 'Merge' },
        }
      : { hint: HINT, readout: coordinates(target.point) };
    return {
      scene: placeNodes(start, [standing(node, target.point, target.elevation)]),
      selection: [{ kind: 'nodes', id }],
      feedback,
    };
  });
  return {
    ...drag,
    drop(pointer) {
      const target = targetOf(pointer);
      if (!target || !isTied(target)) return undefined;
      const host = realiseAnchor(start, target);
      const scene = mergeNodes(host.scene, id, host.id);
      return { scene, selection: findById(scene.nodes, host.id) ? [{ kind: 'nodes', id: host.id }] : [] };
    },
  };
}

/** What a node would become part of if it were dropped here, at this height. */
function hostFor(scene: Scene, node: RoadNode, pointer: Pointer, height: number): Anchor | undefined {
  const own = roadsAt(scene, node.id);
  const isLevel = ({ y }: Point) => Math.abs(y - height) < HEADROOM;
  const other = pickNode(scene, pointer, (host) => host !== node && isPickable(host) && isLevel(host.position));
  const hit = pickRoad(scene, pointer, (_, point) => isLevel(point));
  const host = other
    ? anchorAt(other)
    : hit && isPickable(hit.road) && !own.includes(hit.road)
      ? anchorOn(scene, hit, halfWidthAt(scene, node.id))
      : undefined;
  return host?.nodeId === undefined || canMerge(scene, node.id, host.nodeId) ? host : undefined;
}
