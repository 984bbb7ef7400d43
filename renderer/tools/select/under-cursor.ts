import { pixelsFrom } from '../../../app/picking/lens';
import { objectsUnder } from '../../../app/picking/pick-object';
import { isPickable } from '../../../app/picking/pick-path';
import { NODE_PIXELS, pickNode } from '../../../app/picking/pick-road';
import type { ObjectRef } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { editable, includesRef, selection } from '../selected';
import type { Feedback, Pointer } from '../tool';
import { CTRL, hintOf, mentionOf } from '../wording';
import { gizmoFor, pickGizmoPart, type Gizmo, type GizmoPart, type Mode } from './gizmo';
import { handlesOf, pickHandle, type Handle } from './handles';
import { pickVehicle, type PickedBody } from './pick-vehicle';

export type Under =
  | { kind: 'handle'; handle: Handle }
  | { kind: 'gizmo'; gizmo: Gizmo; part: GizmoPart }
  | ({ kind: 'vehicle' } & PickedBody)
  /** `next` is what a click selects: the topmost object, or the one below it if that is all that is selected. */
  | { kind: 'objects'; refs: ObjectRef[]; next: ObjectRef | undefined };

export function underCursor(pointer: Pointer, mode: Mode): Under {
  const scene = currentScene();
  const handle = pickHandle(handlesOf(scene, selection(), pointer.lens, mode === 'move'), pointer);
  const gizmo = gizmoFor(scene, selection(), mode, pointer.lens);
  const part = gizmo && pickGizmoPart(gizmo, pointer.pixel);
  if (part && (!handle || mode !== 'move')) return { kind: 'gizmo', gizmo, part };
  if (handle) return { kind: 'handle', handle };
  // A busy junction must still be there to click.
  const node = pickNode(scene, pointer, isPickable);
  const body = node && pixelsFrom(pointer, node.position) <= NODE_PIXELS ? undefined : pickVehicle(scene, pointer);
  return body ? { kind: 'vehicle', ...body } : objectsAt(pointer);
}

export function objectsAt(pointer: Pointer): Extract<Under, { kind: 'objects' }> {
  const scene = currentScene();
  const refs = objectsUnder(scene, pointer);
  const backdropId = refs.length === 0 ? pointer.surroundings.backdropAt(pointer.ray)?.backdropId : undefined;
  if (backdropId !== undefined) refs.push(...editable(scene, [{ kind: 'backdrops', id: backdropId }]));
  const [only, other] = selection();
  const current = only && !other && !pointer.shift && !pointer.ctrl ? refs.findIndex(({ id }) => id === only.id) : -1;
  return { kind: 'objects', refs, next: refs.at((current + 1) % refs.length) };
}

const DROP_HINT = 'Drop it on a node or a road to connect';
const HANDLE_HINTS = {
  point: hintOf('Drag to move this point', 'Double-click for smooth or corner', 'Delete removes selected points'),
  node: hintOf('Drag to move this node', DROP_HINT, 'Page Up and Page Down change its height'),
  bend: 'Drag to bend the road',
  direction: 'Drag to turn this end of the road',
  tangent: 'Drag to bend the path',
  connection: 'Drag to detach this end or connect it elsewhere',
  'hero-start': 'Drag to move where the hero sets out',
  'hero-point': hintOf('Drag to move this point of the route', 'Double-click removes it'),
  'hero-middle': 'Drag to send the hero another way',
  middle: 'Click or drag to insert a point',
};

const GIZMO_HINTS = {
  ground: 'Drag to move along the ground',
  ring: 'Drag to turn',
  uniform: 'Drag right to grow and left to shrink',
};

export const IDLE_HINT = hintOf('Click to select', 'Drag a box round several', 'Shift adds', `${CTRL} toggles`);

/** `draggable` is the selected object, if any, that a drag from here would carry. */
export function feedbackFor(under: Under, pointer: Pointer, draggable: ObjectRef | undefined): Feedback {
  switch (under.kind) {
    case 'handle':
      return {
        hint: HANDLE_HINTS[under.handle.kind],
        hotHandle: under.handle.key,
        cursor: under.handle.kind === 'middle' ? 'copy' : 'move',
      };
    case 'gizmo': {
      const { id } = under.part;
      const along =
        under.gizmo.mode === 'move' && id === 'y'
          ? 'Drag to raise or lower'
          : `Drag to ${under.gizmo.mode} along ${id.toUpperCase()}`;
      return {
        hint: hintOf(id === 'x' || id === 'y' || id === 'z' ? along : GIZMO_HINTS[id], `${CTRL} snaps`),
        hotHandle: id,
        cursor: 'move',
      };
    }
    case 'vehicle':
      return { hint: `Click to watch this ${under.noun}`, cursor: 'pointer' };
    case 'objects': {
      const { next } = under;
      if (!next) return { hint: IDLE_HINT };
      const name = mentionOf(currentScene(), next);
      const click = pointer.ctrl
        ? `Click to toggle ${name}`
        : pointer.shift
          ? `Click to add ${name}`
          : `Click to select ${name}`;
      // A level fills the view, and lighting it up at every move would be noise.
      if (next.kind === 'backdrops') return { hint: hintOf(click, 'Drag a box to select what is on it') };
      const more = next.kind === 'roads' && 'Double-click for its whole run';
      if (!draggable) return { hint: hintOf(click, more), hovered: next, cursor: 'pointer' };
      const drag = draggable.kind === 'spawners' ? 'Drag onto another path or node to move it there' : 'Drag to move';
      const hint = hintOf(
        drag,
        (!includesRef(selection(), next) || next.id !== draggable.id || pointer.ctrl) && click,
        draggable.kind === 'nodes' && DROP_HINT,
        draggable.kind === 'paths' && 'Double-click to insert a point',
        more,
      );
      return { hint, cursor: 'move', hovered: draggable.kind === 'nodes' ? draggable : undefined };
    }
  }
}
