import { RAISED } from '../../../app/edits/drape';
import {
  connectEnd,
  detachEnd,
  hostAt,
  isFreeEnd,
  opposite,
  setClosed,
  tipOf,
  updatePath,
  type PathEnd,
} from '../../../app/edits/paths';
import { translateObjects } from '../../../app/edits/transform';
import { lengthOf, minus, scaled } from '../../../app/maths/vectors';
import { updateWaypoint } from '../../../app/edits/waypoints';
import { handleOffset, stretchHandles } from '../../../app/edits/waypoints-handles';
import { insertWaypoint } from '../../../app/edits/waypoints-insert';
import { atHeight, pixelsFrom } from '../../../app/picking/lens';
import { pickHost, POINT_PIXELS, realiseHost } from '../../../app/picking/pick-host';
import { findById, findWaypoint } from '../../../app/scene/lookup';
import type { ObjectRef, Point, Scene } from '../../../app/scene/types';
import { heroHandleDrag } from '../../cast/hero-handles';
import { currentScene } from '../../document/document';
import { editable, selection } from '../selected';
import { landingOf, onGrid, surfaceAt } from '../surface';
import type { Drag, Pointer } from '../tool';
import { coordinates, CTRL, figure, hintOf, mentionOf } from '../wording';
import type { Handle } from './handles';
import { roadHandleDrag } from './road-drags';
import { centred, dragOf } from './transform-drags';

const SHORTEST_HANDLE = 0.5;
const HINT = hintOf(`Hold ${CTRL} to snap`, 'Esc cancels');

export function handleDrag(handle: Handle, pressed: Pointer): Drag {
  const start = currentScene();
  const only = (id: string): ObjectRef[] => [{ kind: 'waypoints', id }];
  switch (handle.kind) {
    case 'node':
    case 'bend':
    case 'direction':
      return roadHandleDrag(handle, pressed);
    case 'hero-start':
    case 'hero-point':
    case 'hero-middle':
      return heroHandleDrag(handle, pressed);
    case 'tangent':
      return tangentDrag(start, handle, pressed);
    case 'middle': {
      const { scene, id } = insertWaypoint(start, handle.place);
      return pointDrag('Insert Point', scene, id, only(id), pressed);
    }
    case 'connection': {
      const scene = detachEnd(start, handle.path.id, handle.end);
      const { id } = tipOf(findById(scene.paths, handle.path.id)!, handle.end)!;
      const drag = pointDrag('Move Path End', scene, id, only(id), pressed);
      const drop: Drag['drop'] = (pointer) => {
        const result = drag.drop?.(pointer);
        const path = result?.scene && findById(result.scene.paths, handle.path.id);
        // Put back where it was, it keeps its weight and its place in the junction's settings.
        return path && hostAt(path, handle.end) === hostAt(handle.path, handle.end)
          ? { ...result, scene: start }
          : result;
      };
      return { ...drag, drop };
    }
    case 'point': {
      const refs = handle.selected ? selection() : only(handle.key);
      return pointDrag(refs.length > 1 ? 'Move Points' : 'Move Point', start, handle.key, refs, pressed);
    }
  }
}

function pointDrag(label: string, start: Scene, id: string, refs: ObjectRef[], pressed: Pointer): Drag {
  const { waypoint, path } = findWaypoint(start, id)!;
  const aim = centred(waypoint, pressed);
  const isRaised = Math.abs(waypoint.y - surfaceAt(pressed, waypoint, RAISED).y) > RAISED;
  const landing = (pointer: Pointer) => {
    const level = isRaised && atHeight(pointer.ray, waypoint.y);
    return isRaised ? level && onGrid(pointer, level) : landingOf(pointer);
  };
  const connectionAt = (pointer: Pointer) =>
    refs.length === 1 && !pointer.shift ? endConnection(start, id, aim(pointer)) : undefined;
  const drag = dragOf(label, id, (pointer) => {
    const connection = connectionAt(pointer);
    const point = connection?.point ?? landing(aim(pointer));
    if (!point) return undefined;
    const feedback = connection
      ? { hint: hintOf('Release to connect', 'Hold Shift to leave it unconnected', 'Esc cancels'), cue: connection }
      : { hint: HINT, readout: coordinates(point) };
    return { scene: translateObjects(start, editable(start, refs), minus(point, waypoint)), selection: refs, feedback };
  });
  return {
    ...drag,
    drop(pointer) {
      const connection = connectionAt(pointer);
      return connection && { scene: connection.connect(), selection: [{ kind: 'paths', id: path.id }] };
    },
  };
}

/** What a path's free end would connect to if it were dropped here. The place that it connects to takes its part. */
function endConnection(
  scene: Scene,
  id: string,
  pointer: Pointer,
): { point: Point; label: string; connect: () => Scene } | undefined {
  const { path, index } = findWaypoint(scene, id)!;
  const end = (['last', 'first'] as PathEnd[]).find((which) => isFreeEnd(path, which) && tipOf(path, which)?.id === id);
  const carriesOthers = scene.paths.some(({ fork, join }) => fork?.from === id || join === id);
  if (!end || carriesOthers || (path.waypoints.length === 1 && isFreeEnd(path, opposite(end)))) return undefined;
  const withoutTip = (from: Scene) => updatePath(from, path.id, ({ waypoints }) => waypoints.splice(index, 1));

  const other = tipOf(path, opposite(end))!;
  if (path.waypoints.length > 3 && isFreeEnd(path, opposite(end)) && pixelsFrom(pointer, other) <= POINT_PIXELS) {
    return { point: other, label: 'Close loop', connect: () => setClosed(withoutTip(scene), [path.id], true) };
  }
  const host = pickHost(scene, pointer, path.id, path.footpath);
  if (!host) return undefined;
  const connect = () => {
    const added = realiseHost(scene, host);
    return connectEnd(withoutTip(added.scene), path.id, end, added.id);
  };
  return {
    point: host.point,
    label: `${end === 'last' ? 'Join' : 'Fork from'} ${mentionOf(scene, host.owner)}`,
    connect,
  };
}

function tangentDrag(
  start: Scene,
  { key, point, waypoint, side }: Extract<Handle, { kind: 'tangent' }>,
  pressed: Pointer,
): Drag {
  const aim = centred(point, pressed);
  const opposingLength = Math.max(SHORTEST_HANDLE, lengthOf(handleOffset(waypoint, side === 1 ? -1 : 1)!));
  return dragOf('Bend Path', key, (pointer) => {
    const reached = atHeight(aim(pointer).ray, point.y);
    const offset = reached && minus(onGrid(pointer, reached), waypoint);
    if (!offset || lengthOf(offset) < SHORTEST_HANDLE) return undefined;
    // The opposite handle turns with this one and keeps its length, unless Shift makes the two equal.
    const opposing = pointer.shift ? 1 : opposingLength / lengthOf(offset);
    const scene = updateWaypoint(start, waypoint.id, (draft) => {
      draft.handle = scaled(offset, side);
      delete draft.backRatio;
      stretchHandles(draft, side === 1 ? 1 : opposing, side === 1 ? opposing : 1);
    });
    const hint = hintOf('Hold Shift to make both handles equal', HINT);
    return { scene, feedback: { hint, readout: `${figure(lengthOf(offset))} m` } };
  });
}
