// The move, rotate and scale gizmos as shapes on the screen. The same shapes are drawn and pointed at.
import { positionsOf } from '../../../app/edits/transform';
import { between, boundsOf, plus, scaled, turned } from '../../../app/maths/vectors';
import { lowest, pixelsApart, pixelsToLine, projectLine, type Lens, type Pixel } from '../../../app/picking/lens';
import type { ObjectRef, Point, Scene } from '../../../app/scene/types';
import { editable } from '../selected';

export type Mode = 'move' | 'rotate' | 'scale';
export type Axis = 'x' | 'y' | 'z';

export const GIZMO_PIXELS = 84;
const GRAB_PIXELS = 7;
/** An axis that points at the camera cannot be dragged along. */
const SHORTEST_AXIS_PIXELS = 24;

export const AXES: Record<Axis, Point> = { x: { x: 1, y: 0, z: 0 }, y: { x: 0, y: 1, z: 0 }, z: { x: 0, y: 0, z: 1 } };

export interface GizmoPart {
  id: Axis | 'ground' | 'ring' | 'uniform';
  line: Pixel[];
}

export interface Gizmo {
  mode: Mode;
  /** What it moves. */
  refs: ObjectRef[];
  pivot: Point;
  /** The length of an axis, in metres. */
  reach: number;
  parts: GizmoPart[];
}

/** It stands at the middle of the selection, unless a turn in progress holds it at `heldAt`. */
export function gizmoFor(
  scene: Scene,
  selection: readonly ObjectRef[],
  mode: Mode,
  lens: Lens,
  heldAt?: Point,
): Gizmo | undefined {
  const refs = editable(scene, selection);
  const positions = refs.flatMap((ref) => positionsOf(scene, ref));
  // A player keeps to the ground, and is its own handle.
  if (positions.length === 0 || (mode === 'move' && refs.length === 1 && refs[0].kind === 'players')) return undefined;
  const { min, max } = boundsOf(positions);
  // Scaling heights about the lowest point keeps a ramp's foot on the ground.
  const pivot = heldAt ?? { ...between(min, max, 0.5), ...(mode === 'scale' && { y: min.y }) };
  const reach = GIZMO_PIXELS * lens.metresPerPixel(pivot);
  if (lens.depthOf(pivot) <= 0) return undefined;
  const part = (id: GizmoPart['id'], offsets: Point[]): GizmoPart => ({
    id,
    line: projectLine(
      lens,
      offsets.map((offset) => plus(pivot, scaled(offset, reach))),
    ).flat(),
  });
  const axes = (['x', 'y', 'z'] as const)
    .map((axis) => part(axis, [scaled(AXES[axis], 0.14), AXES[axis]]))
    .filter(({ line }) => line.length === 2 && pixelsApart(line[0], line[1]) >= SHORTEST_AXIS_PIXELS);
  const square = [
    [0.16, 0.16],
    [0.42, 0.16],
    [0.42, 0.42],
    [0.16, 0.42],
    [0.16, 0.16],
  ].map(([x, z]) => ({ x, y: 0, z }));
  const parts = {
    move: () => [part('ground', square), ...axes],
    rotate: () => [
      part(
        'ring',
        Array.from({ length: 61 }, (_, step) => turned(AXES.z, step * 6)),
      ),
    ],
    scale: () => [...axes, { id: 'uniform' as const, line: [lens.project(pivot), lens.project(pivot)] }],
  };
  return { mode, refs, pivot, reach, parts: parts[mode]() };
}

export function pickGizmoPart({ parts }: Gizmo, pixel: Pixel): GizmoPart | undefined {
  const gap = ({ id, line }: GizmoPart) => {
    // The ground square is grabbed anywhere inside, which its diagonals stand in for.
    const strokes = id === 'ground' && line.length === 5 ? [...line, line[2], line[1], line[3]] : line;
    return pixelsToLine(pixel, strokes) - (id === 'uniform' ? 4 : 0);
  };
  return lowest(parts, gap, GRAB_PIXELS);
}
