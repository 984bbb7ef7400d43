// A path while it is being drawn, and what the next click would do to it.
import {
  addPath,
  connectEnd,
  isFreeEnd,
  nextName,
  opposite,
  setClosed,
  tipOf,
  updatePath,
  type Added,
  type PathEnd,
} from '../../../app/edits/paths';
import { setFootpaths } from '../../../app/edits/pedestrians';
import { groundDistance } from '../../../app/maths/vectors';
import { extendPath } from '../../../app/edits/waypoints';
import { SAME_POINT } from '../../../app/network/legs';
import { lowest, pixelsFrom } from '../../../app/picking/lens';
import { pickHost, POINT_PIXELS, realiseHost, type Host } from '../../../app/picking/pick-host';
import { isPickable } from '../../../app/picking/pick-path';
import type { Path, Point, Scene } from '../../../app/scene/types';
import { isOverLevel, landingOf, surfaceAt } from '../surface';
import type { Pointer } from '../tool';

export type Target =
  | { kind: 'point'; point: Point; handle?: Point }
  | { kind: 'host'; point: Point; host: Host }
  | { kind: 'extend'; point: Point; path: Path; end: PathEnd }
  | { kind: 'close' | 'finish'; point: Point };

/** A new path's first click. It enters the scene only with the second, so no one-point path is ever left behind. */
export type Start = Extract<Target, { kind: 'point' | 'host' }>;

/** The end that is being drawn from. A path that is not in the scene yet has only a point. */
export interface Tip {
  point: Point;
  handle?: Point;
  backRatio?: number;
  end: PathEnd;
  path?: Path;
}

function freeEnds(scene: Scene, isFootpath: boolean): Extract<Target, { kind: 'extend' }>[] {
  return scene.paths
    .filter((path) => isPickable(path) && Boolean(path.footpath) === isFootpath)
    .flatMap((path) =>
      (['last', 'first'] as const).flatMap((end) => {
        const point = isFreeEnd(path, end) && tipOf(path, end);
        return point ? { kind: 'extend' as const, point, path, end } : [];
      }),
    );
}

/** Shift keeps a click from connecting to anything. */
export function targetOf(
  scene: Scene,
  pointer: Pointer,
  tip: Tip | undefined,
  isFootpath: boolean,
): Target | undefined {
  const isAt = (point: Point) => pixelsFrom(pointer, point) <= POINT_PIXELS;
  if (tip && isAt(tip.point)) return { kind: 'finish', point: tip.point };
  if (!pointer.shift) {
    const free = tip
      ? undefined
      : lowest(freeEnds(scene, isFootpath), ({ point }) => pixelsFrom(pointer, point), POINT_PIXELS);
    if (free) return free;
    const { path, end = 'last' } = tip ?? {};
    const other = path && path.waypoints.length >= 3 && tipOf(path, opposite(end));
    if (other && isAt(other)) {
      // A path that branches off another cannot be closed, but it can run back into itself.
      if (isFreeEnd(path, opposite(end))) return { kind: 'close', point: other };
      return {
        kind: 'host',
        point: other,
        host: { owner: { kind: 'paths', id: path.id }, point: other, waypointId: other.id },
      };
    }
    const host = pickHost(scene, pointer, path?.id, isFootpath);
    if (host)
      return tip && groundDistance(host.point, tip.point) <= SAME_POINT
        ? { kind: 'finish', point: tip.point }
        : { kind: 'host', point: host.point, host };
  }
  const landing = landingOf(pointer);
  const point = landing && tip && pointer.ctrl ? squaredUp(pointer, landing, tip.point) : landing;
  if (point && tip && groundDistance(point, tip.point) <= SAME_POINT) return { kind: 'finish', point: tip.point };
  return point && { kind: 'point', point };
}

/** A leg that nearly follows a grid line follows it exactly, which a fine grid alone would not see to. */
function squaredUp(pointer: Pointer, point: Point, from: Point): Point {
  const axis = Math.abs(point.x - from.x) < Math.abs(point.z - from.z) ? 'x' : 'z';
  const isNearly = Math.abs(point[axis] - from[axis]) <= POINT_PIXELS * pointer.lens.metresPerPixel(point);
  return isNearly ? surfaceAt(pointer, { ...point, [axis]: from[axis] }) : point;
}

/** Carries a path's end on to a target. */
export function drawTo(scene: Scene, pathId: string, end: PathEnd, target: Target): Scene {
  if (target.kind === 'close') return setClosed(scene, [pathId], true);
  if (target.kind === 'point') return extendPath(scene, pathId, end, target.point, target.handle).scene;
  if (target.kind !== 'host') return scene;
  const host = realiseHost(scene, target.host);
  return connectEnd(host.scene, pathId, end, host.id);
}

/** A level has streets of its own, so a path on it is bare unless the designer has paved the one before. */
function isPaved(scene: Scene, { point }: Start, pointer: Pointer): boolean {
  return !isOverLevel(scene, pointer, point) || (scene.paths.at(-1)?.street ?? false);
}

/** Puts a new path in the scene, as far as its first click. */
export function beginPath(scene: Scene, start: Start, isFootpath: boolean, pointer: Pointer): Added {
  const { scene: withPath, id } = addPath(scene, nextName(scene.paths, isFootpath ? 'Footpath' : 'Path'));
  const paved = updatePath(withPath, id, (path) => (path.street = isPaved(scene, start, pointer)));
  return { scene: drawTo(setFootpaths(paved, [id], isFootpath), id, 'first', start), id };
}
