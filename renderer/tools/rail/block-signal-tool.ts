import { setBlockSignals, takesBlockSignal } from '../../../app/edits/block-signals';
import { splitRoad } from '../../../app/edits/roads/split';
import { shapeOf } from '../../../app/network/layout';
import { isPickable } from '../../../app/picking/pick-path';
import { pickNode, pickRoad } from '../../../app/picking/pick-road';
import { roadsAt } from '../../../app/scene/lookup';
import { isTrack } from '../../../app/scene/trains';
import type { Point, Scene } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { commit } from '../commit';
import type { Pointer, Tool } from '../tool';
import { hintOf } from '../wording';

const REACH_PIXELS = 16;
/** Track that is left between a new signal and the next junction or joint. */
const CLEAR_METRES = 5;

type Target = { refusal: string } | { point: Point; adds: boolean; apply: () => Scene };

function targetOf(scene: Scene, pointer: Pointer): Target | undefined {
  const isOnRailway = (nodeId: string) => roadsAt(scene, nodeId).some((road) => isTrack(scene, road));
  const node = pickNode(scene, pointer, (each) => isPickable(each) && isOnRailway(each.id), REACH_PIXELS);
  if (node && !takesBlockSignal(scene, node.id))
    return { refusal: roadsAt(scene, node.id).length > 2 ? 'A switch has its own signals' : 'The track ends here' };
  if (node) {
    const adds = !node.blockSignal;
    return { point: node.position, adds, apply: () => setBlockSignals(scene, [node.id], adds) };
  }
  const hit = pickRoad(scene, pointer, (road) => isPickable(road) && isTrack(scene, road));
  const shape = hit && shapeOf(scene, hit.road.id);
  if (!hit || !shape) return undefined;
  if (hit.distance < shape.start + CLEAR_METRES || hit.distance > shape.end - CLEAR_METRES)
    return { refusal: 'Too close to a junction' };
  const apply = () => {
    const split = splitRoad(scene, hit.road.id, hit.distance);
    return setBlockSignals(split.scene, [split.id], true);
  };
  return { point: hit.point, adds: true, apply };
}

export function blockSignalTool(): Tool {
  return {
    hover(pointer) {
      const target = pointer && targetOf(currentScene(), pointer);
      const hint = hintOf('Click a track to put a block signal on it', 'Click a signal to take it away', 'Esc ends');
      if (!target || 'refusal' in target) return { hint, cursor: 'crosshair', ...target };
      const label = target.adds ? 'Block signal' : 'Remove the signal';
      return { hint, cursor: target.adds ? 'copy' : 'pointer', cue: { point: target.point, label } };
    },
    click(pointer) {
      const target = targetOf(currentScene(), pointer);
      if (target && 'apply' in target) commit(target.adds ? 'Add Block Signal' : 'Remove Block Signal', target.apply());
    },
  };
}
