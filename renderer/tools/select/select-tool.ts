// The Move, Rotate and Scale tools. They select in the same way and differ in their gizmo.
import { runThrough } from '../../../app/edits/roads/joints';
import { moveSpawner } from '../../../app/edits/spawners';
import { positionsOf } from '../../../app/edits/transform';
import { setSmooth } from '../../../app/edits/waypoints';
import { insertWaypoint, nearestPlace, type LegPlace } from '../../../app/edits/waypoints-insert';
import { boxHolds, objectsInBox } from '../../../app/picking/pick-box';
import { isPickable, pickPath } from '../../../app/picking/pick-path';
import { pickRoad } from '../../../app/picking/pick-road';
import { findById, refKey } from '../../../app/scene/lookup';
import type { ObjectRef, Path } from '../../../app/scene/types';
import { removeHeroPoint } from '../../cast/hero-handles';
import { currentScene } from '../../document/document';
import { select, selectVehicle, type SelectMode } from '../../document/selection';
import { commit } from '../commit';
import { hostForSpawner, spawnerPreview } from '../create/spawner-tool';
import { editable, includesRef, selectedPaths, selection, selectModeOf } from '../selected';
import type { Drag, Pointer, Tool } from '../tool';
import { CTRL, hintOf, mentionOf } from '../wording';
import type { Mode } from './gizmo';
import { handleDrag } from './handle-drags';
import { nodeDrag } from './road-drags';
import { gizmoDrag, groundDrag } from './transform-drags';
import { feedbackFor, IDLE_HINT, objectsAt, underCursor, type Under } from './under-cursor';

const openPaths = (): Path[] => selectedPaths(currentScene(), selection()).filter(isPickable);

export function selectTool(mode: Mode): Tool {
  /** What the last two clicks met. A double click means what its first click was on. */
  let clicks: { under: Under; paths: Path[] }[] = [];

  /** What is selected, or else a node, which needs no selecting first. */
  const draggable = (under: Under) =>
    mode === 'move' && under.kind === 'objects'
      ? (under.refs.find((ref) => ref.kind !== 'backdrops' && includesRef(selection(), ref)) ??
        under.refs.find(({ kind }) => kind === 'nodes'))
      : undefined;

  return {
    hover(pointer) {
      if (!pointer) return { hint: IDLE_HINT };
      const under = underCursor(pointer, mode);
      return feedbackFor(under, pointer, draggable(under));
    },
    click(pointer) {
      const under = underCursor(pointer, mode);
      clicks = [...clicks.slice(-1), { under, paths: openPaths() }];
      if (under.kind === 'vehicle') selectVehicle(under.id);
      else if (under.kind === 'objects') select(under.next ? [under.next] : [], selectModeOf(pointer));
      else if (under.kind !== 'handle') return;
      else if (under.handle.kind === 'middle') insertPoint(under.handle.place);
      else if (under.handle.kind === 'node') clickNode(under.handle.key, pointer);
      else if ('waypoint' in under.handle) selectPoint(under.handle.waypoint.id, selectModeOf(pointer));
    },
    doubleClick(pointer) {
      if (clicks.length < 2 || pointer.ctrl || pointer.shift) return;
      const [{ under, paths }] = clicks;
      const scene = currentScene();
      if (under.kind === 'handle' && under.handle.kind === 'hero-point') return removeHeroPoint(under.handle);
      const [top] = objectsAt(pointer).refs;
      if (top?.kind === 'roads' && (under.kind !== 'handle' || 'road' in under.handle)) return selectRun(top.id);
      if (under.kind === 'handle') {
        if (under.handle.kind !== 'point') return;
        const { id, handle } = under.handle.waypoint;
        return void commit(handle ? 'Make Corner' : 'Make Smooth', setSmooth(scene, [id], !handle));
      }
      const hit = pickPath(scene, pointer, (path) => paths.includes(path));
      const place = hit && nearestPlace(scene, hit.path, hit.point);
      if (place) insertPoint(place);
    },
    startDrag(pressed) {
      const under = underCursor(pressed, mode);
      if (under.kind === 'handle') return handleDrag(under.handle, pressed);
      if (under.kind === 'gizmo') return gizmoDrag(under.gizmo, under.part, pressed);
      const grabbed = pressed.shift ? undefined : draggable(objectsAt(pressed));
      if (!grabbed) return boxDrag(pressed);
      if (grabbed.kind === 'spawners') return spawnerDrag(grabbed.id);
      if (grabbed.kind === 'nodes') return nodeDrag(grabbed.id, pressed);
      const scene = currentScene();
      const onPath = grabbed.kind === 'paths' && pickPath(scene, pressed, ({ id }) => id === grabbed.id);
      const hit = onPath || pickRoad(scene, pressed, ({ id }) => id === grabbed.id);
      return groundDrag(editable(scene, selection()), (hit?.point ?? positionsOf(scene, grabbed)[0])?.y ?? 0, pressed);
    },
  };
}

/** A node that is all that is selected gives way to a spawner that stands on it. */
function clickNode(id: string, pointer: Pointer): void {
  const [node, mode] = [{ kind: 'nodes', id } as const, selectModeOf(pointer)];
  const isAlone = selection().length === 1 && includesRef(selection(), node);
  select([(isAlone && mode === 'replace' && objectsAt(pointer).next) || node], mode);
}

function selectRun(roadId: string): void {
  const { roads } = runThrough(currentScene(), findById(currentScene().roads, roadId)!, isPickable);
  select(roads.map(({ id }) => ({ kind: 'roads', id })));
}

/** Picking a point narrows the selection from its path to the point. */
function selectPoint(id: string, mode: SelectMode): void {
  const ref: ObjectRef = { kind: 'waypoints', id };
  const [own] = selectedPaths(currentScene(), [ref]);
  select(selection().filter((other) => other.id !== own.id));
  select([ref], mode);
}

function insertPoint(place: LegPlace): void {
  const { scene, id } = insertWaypoint(currentScene(), place);
  if (commit('Insert Point', scene)) select([{ kind: 'waypoints', id }]);
}

/** Takes the points of the selected paths if it holds any, and otherwise every object that it touches. */
function boxDrag(pressed: Pointer): Drag {
  const [scene, before, paths] = [currentScene(), selection(), openPaths()];
  const mode = selectModeOf(pressed);
  const wholePaths = before.filter(({ kind }) => kind === 'paths');
  // Adding to a selection of whole objects should add objects, and several paths are not being reshaped.
  const takesPoints = wholePaths.length === 0 || (before.length === 1 && mode === 'replace');
  const waypoints = takesPoints ? paths.flatMap((path) => path.waypoints) : [];
  return {
    label: 'Select',
    update({ pixel, lens }) {
      const box = { from: pressed.pixel, to: pixel };
      const points = waypoints.filter((point) => boxHolds(box, lens, point));
      const isWhole = wholePaths.length > 0 && points.length === waypoints.length;
      const caught =
        points.length > 0 && !isWhole
          ? points.map(({ id }): ObjectRef => ({ kind: 'waypoints', id }))
          : objectsInBox(scene, lens, box);
      const chosen = new Map((mode === 'replace' ? [] : before).map((ref) => [refKey(ref), ref]));
      for (const ref of caught) if (!(mode === 'toggle' && chosen.delete(refKey(ref)))) chosen.set(refKey(ref), ref);
      const hint = hintOf('Release to select', `Start with Shift to add or ${CTRL} to toggle`, 'Esc cancels');
      return { selection: [...chosen.values()], feedback: { hint, box } };
    },
  };
}

function spawnerDrag(spawnerId: string): Drag {
  const start = currentScene();
  return {
    label: 'Move Spawner',
    update(pointer) {
      const host = hostForSpawner(pointer);
      const hint = hintOf(
        host ? `Release to move it to ${mentionOf(start, host)}` : 'Drag onto a path or a node',
        'Esc cancels',
      );
      return { feedback: { ...(host && spawnerPreview(host)), hint, cursor: 'move' } };
    },
    drop(pointer) {
      const host = hostForSpawner(pointer);
      return host && { scene: moveSpawner(start, spawnerId, host.id) };
    },
  };
}
