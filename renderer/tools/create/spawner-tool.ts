import { endsOfRun } from '../../../app/edits/roads/joints';
import { nodeAt } from '../../../app/edits/roads/lines';
import { addSpawner } from '../../../app/edits/spawners';
import { distanceBetween } from '../../../app/maths/vectors';
import { lowest } from '../../../app/picking/lens';
import { spawnerPosition } from '../../../app/picking/pick-object';
import { isPickable, pickPath } from '../../../app/picking/pick-path';
import { pickNode, pickRoad } from '../../../app/picking/pick-road';
import { spawnsPedestrians } from '../../../app/scene/pedestrians';
import { isRailNode } from '../../../app/scene/trains';
import type { ObjectRef } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import type { Feedback, Pointer, Tool } from '../tool';
import { hintOf, mentionOf } from '../wording';
import { place, PLACE_MORE } from './place';

/** Any path or node will do here, so it need not be hit exactly. */
const REACH_PIXELS = 16;

/** A node, or for a road the nearer end of its run: a junction or a dead end. */
export function nodeForTraffic(pointer: Pointer): ObjectRef | undefined {
  const scene = currentScene();
  const hit = pickRoad(scene, pointer, isPickable);
  const ends = (hit ? endsOfRun(scene, hit.road) : []).map((id) => nodeAt(scene, id)).filter(isPickable);
  const node =
    pickNode(scene, pointer, isPickable, REACH_PIXELS) ??
    lowest(ends, ({ position }) => distanceBetween(position, hit!.point));
  return node && { kind: 'nodes', id: node.id };
}

export function hostForSpawner(pointer: Pointer): ObjectRef | undefined {
  const scene = currentScene();
  const path = pickNode(scene, pointer, isPickable)
    ? undefined
    : pickPath(scene, pointer, isPickable, REACH_PIXELS)?.path;
  return path ? { kind: 'paths', id: path.id } : nodeForTraffic(pointer);
}

function madeOn(on: string): string {
  if (spawnsPedestrians(currentScene(), { on })) return 'People';
  return isRailNode(currentScene(), on) ? 'Trains' : 'Vehicles';
}

export function spawnerPreview(host: ObjectRef): Omit<Feedback, 'hint'> {
  const start = spawnerPosition(currentScene(), { on: host.id });
  return {
    hovered: host,
    ghost: { spawners: start && [start] },
    cue: start && {
      point: start,
      label: `${madeOn(host.id)} start here`,
    },
  };
}

export function spawnerTool(): Tool {
  return {
    hover(pointer) {
      const scene = currentScene();
      const host = pointer && hostForSpawner(pointer);
      if (host) {
        const where = host.kind === 'paths' ? `at the start of ${mentionOf(scene, host)}` : 'on this node';
        return { ...spawnerPreview(host), hint: hintOf(`Click to put a spawner ${where}`, PLACE_MORE), cursor: 'copy' };
      }
      const hint =
        scene.paths.length + scene.roads.length > 0
          ? 'Click a path or the end of a road to put a spawner on it'
          : 'A spawner needs a path or a road: press P or T to draw one';
      return { hint: hintOf(hint, 'Esc cancels'), cursor: 'crosshair' };
    },
    click(pointer) {
      const host = hostForSpawner(pointer);
      if (!host) return;
      const next = host.kind === 'nodes' ? 'destinations' : 'move';
      place('Add Spawner', 'spawners', addSpawner(currentScene(), host.id), pointer, next);
    },
  };
}
