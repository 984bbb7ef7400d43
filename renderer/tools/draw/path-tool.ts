// Draws paths a click at a time. Each click is an undo step, and the tool reads its progress back from the scene, so
// Undo and Redo work in the middle of a path.
import { drapeLeg } from '../../../app/edits/drape';
import { isFreeEnd, tipOf, type PathEnd } from '../../../app/edits/paths';
import { minus, scaled } from '../../../app/maths/vectors';
import { deleteWaypoints } from '../../../app/edits/waypoints';
import { nearestPlace } from '../../../app/edits/waypoints-insert';
import { atHeight, pixelsApart } from '../../../app/picking/lens';
import { isPickable } from '../../../app/picking/pick-path';
import { findById } from '../../../app/scene/lookup';
import type { Path, Point, Scene } from '../../../app/scene/types';
import { currentScene, undo, useDocument } from '../../document/document';
import { select } from '../../document/selection';
import { commit } from '../commit';
import { onGrid, surfaceAt } from '../surface';
import type { Pointer, Tool } from '../tool';
import { CTRL, hintOf } from '../wording';
import { beginPath, drawTo, targetOf, type Start, type Target, type Tip } from './stroke';
import { strokeFeedback } from './stroke-feedback';

/** A shorter drag is a click that slipped. */
const HANDLE_PIXELS = 10;

interface Drawing {
  end: PathEnd;
  pathId?: string;
  /** For a new path: its first click, which holds only in the scene where it was made. */
  origin?: { start: Start; scene: Scene };
  /** How many points the path had when this drawing began. */
  pointsBefore: number;
  /** The scenes that its clicks have made. */
  steps: Set<Scene>;
}

export function pathTool(isFootpath: boolean): Tool {
  let drawing: Drawing | undefined;

  /** Also ends a drawing whose path has been deleted, closed or connected by other means. */
  function currentTip(): Tip | undefined {
    if (!drawing) return undefined;
    const scene = currentScene();
    const { end, pathId, origin } = drawing;
    const path = pathId === undefined ? undefined : findById(scene.paths, pathId);
    const tip = path && isPickable(path) && isFreeEnd(path, end) && tipOf(path, end);
    if (tip) return { point: tip, handle: tip.handle, backRatio: tip.backRatio, end, path };
    const isUnchanged = (['paths', 'nodes', 'roads'] as const).every((list) => origin?.scene[list] === scene[list]);
    if (!path && origin && isUnchanged) return { ...origin.start, end };
    return (drawing = undefined);
  }

  function begin(target: Target): void {
    const steps = new Set<Scene>();
    if (target.kind === 'extend') {
      drawing = { end: target.end, pathId: target.path.id, pointsBefore: target.path.waypoints.length, steps };
      select([{ kind: 'paths', id: target.path.id }]);
    } else if (target.kind === 'point' || target.kind === 'host') {
      drawing = { end: 'last', origin: { start: target, scene: currentScene() }, pointsBefore: 0, steps };
      select([]);
    }
  }

  function advance(target: Target, pointer: Pointer): void {
    const tip = currentTip();
    if (!tip || !drawing) return begin(target);
    if (target.kind === 'finish') return void (tip.path && (drawing = undefined));
    const { scene, id } = tip.path
      ? { scene: currentScene(), id: tip.path.id }
      : beginPath(currentScene(), drawing.origin!.start, isFootpath, pointer);
    const direct = drawTo(scene, id, tip.end, relocated(scene, target));
    const leg = tip.end === 'first' && target.kind !== 'close' ? 0 : -1;
    const drawn = pointer.shift ? direct : drapeLeg(direct, id, leg, (point) => surfaceAt(pointer, point));
    if (!commit(tip.path ? LABELS[target.kind] : 'Draw Path', drawn)) return;
    drawing.pathId = id;
    drawing.steps.add(drawn);
    select([{ kind: 'paths', id }]);
    if (target.kind !== 'point') drawing = undefined;
  }

  function takeBack(path: Path | undefined, { end, pointsBefore, steps }: Drawing): void {
    if (!path || path.waypoints.length <= pointsBefore) drawing = undefined;
    else if (steps.has(useDocument.getState().scene)) undo();
    else commit('Delete Point', deleteWaypoints(currentScene(), [tipOf(path, end)!.id]));
  }

  return {
    hover(pointer) {
      const tip = currentTip();
      return strokeFeedback(tip, pointer && targetOf(currentScene(), pointer, tip, isFootpath), isFootpath);
    },
    click(pointer) {
      const target = targetOf(currentScene(), pointer, currentTip(), isFootpath);
      if (target) advance(target, pointer);
    },
    doubleClick() {
      // On a clear spot it only starts a path. Anywhere else it ends one, and its second click must not start another.
      if (currentTip()?.path || drawing?.origin?.start.kind !== 'point') drawing = undefined;
    },
    startDrag(pressed) {
      const tip = currentTip();
      const target = targetOf(currentScene(), pressed, tip, isFootpath);
      if (!target) return undefined;
      const pulled = (pointer: Pointer): Target =>
        target.kind === 'point'
          ? { ...target, handle: pulledHandle(target.point, pressed, pointer, tip?.end) }
          : target;
      const hint = hintOf('Release to add a smooth point', `${CTRL} snaps`, 'Esc cancels');
      return {
        label: 'Add Point',
        update: (pointer) => ({
          feedback: { ...strokeFeedback(tip, pulled(pointer), isFootpath), ...(target.kind === 'point' && { hint }) },
        }),
        drop: (pointer) => void advance(pulled(pointer), pointer),
      };
    },
    key(key) {
      const tip = currentTip();
      if (!tip || !drawing || (key === 'Undo' && tip.path)) return false;
      if (key === 'Backspace') takeBack(tip.path, drawing);
      else drawing = undefined;
      return true;
    },
  };
}

const LABELS = { point: 'Add Point', host: 'Connect Path', close: 'Close Loop', extend: 'Add Point' };

/** Forking may have just added a point to the very path that is joined, which renumbers its legs. */
function relocated(scene: Scene, target: Target): Target {
  if (target.kind !== 'host' || !('place' in target.host)) return target;
  const place = nearestPlace(scene, findById(scene.paths, target.host.owner.id)!, target.point);
  return place ? { ...target, host: { ...target.host, place } } : target;
}

/** Handles point the way that traffic goes, which is against the drag when drawing backwards. */
function pulledHandle(point: Point, pressed: Pointer, pointer: Pointer, end: PathEnd = 'last'): Point | undefined {
  const reached = pixelsApart(pressed.pixel, pointer.pixel) >= HANDLE_PIXELS && atHeight(pointer.ray, point.y);
  return reached ? scaled(minus(onGrid(pointer, reached), point), end === 'last' ? 1 : -1) : undefined;
}
