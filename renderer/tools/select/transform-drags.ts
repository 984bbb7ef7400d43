import { settleClosures } from '../../../app/edits/closures';
import { alignCrossing } from '../../../app/edits/crossings';
import { positionsOf, rotateObjects, scaleObjects, translateObjects } from '../../../app/edits/transform';
import { wrapDegrees } from '../../../app/maths/angles';
import { headingOf, minus, origin, plus, scaled } from '../../../app/maths/vectors';
import { atHeight, FARTHEST, stepsToRay } from '../../../app/picking/lens';
import type { ObjectRef, Point } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { KINDS } from '../../hierarchy/kinds';
import { junctionNear } from '../create/crossing-tools';
import { onGrid, roundTo, snappedAngle } from '../surface';
import type { Drag, DragResult, Pointer } from '../tool';
import { CTRL, figure, hintOf } from '../wording';
import { AXES, GIZMO_PIXELS, type Axis, type Gizmo, type GizmoPart } from './gizmo';

const SMALLEST_FACTOR = 0.05;
const SNAP_OR_CANCEL = hintOf(`Hold ${CTRL} to snap`, 'Esc cancels');

function nounFor(refs: readonly ObjectRef[]): string {
  if (refs.length !== 1) return 'Selection';
  return refs[0].kind === 'waypoints' ? 'Point' : KINDS[refs[0].kind].name;
}

/** Where the cursor gives no answer, as on the sky, things stay where they last were. */
export function dragOf(label: string, hotHandle: string, update: (pointer: Pointer) => DragResult | undefined): Drag {
  return {
    label,
    reshapes: true,
    update(pointer) {
      const result = update(pointer);
      return { ...result, feedback: { hint: SNAP_OR_CANCEL, cursor: 'move', hotHandle, ...result?.feedback } };
    },
  };
}

/** The pointer as if the handle had been grabbed dead centre, so that it does not jump. */
export function centred(point: Point, pressed: Pointer): (pointer: Pointer) => Pointer {
  const centre = pressed.lens.project(point);
  return (pointer) => {
    const pixel = { x: pointer.pixel.x + centre.x - pressed.pixel.x, y: pointer.pixel.y + centre.y - pressed.pixel.y };
    return { ...pointer, pixel, ray: pointer.lens.rayAt(pixel) };
  };
}

export function gizmoDrag(gizmo: Gizmo, { id }: GizmoPart, pressed: Pointer): Drag {
  if (id === 'ring') return rotateDrag(gizmo, pressed);
  if (id === 'ground') return groundDrag(gizmo.refs, gizmo.pivot.y, pressed);
  return id === 'uniform' || gizmo.mode === 'scale' ? scaleDrag(gizmo, id, pressed) : axisDrag(gizmo, id, pressed);
}

/** Metres that the cursor has gone along an axis since the press. */
function travelAlong(pivot: Point, axis: Axis, pressed: Pointer, pointer: Pointer): number | undefined {
  const [from, to] = [pressed, pointer].map(({ ray }) => stepsToRay(pivot, AXES[axis], ray));
  if (from === undefined || to === undefined || Math.abs(to - from) > FARTHEST) return undefined;
  // Past the axis's vanishing point the nearest place is behind the camera.
  return pointer.lens.depthOf(plus(pivot, scaled(AXES[axis], to))) > 0 ? to - from : undefined;
}

/** The point that snapping puts on the grid: one of the objects' own, so that they end up on it. */
function anchorOf(refs: readonly ObjectRef[]): Point {
  return refs.flatMap((ref) => positionsOf(currentScene(), ref)).at(0) ?? origin();
}

function axisDrag({ refs, pivot }: Gizmo, axis: Axis, pressed: Pointer): Drag {
  const [start, anchor] = [currentScene(), anchorOf(refs)[axis]];
  return dragOf(`Move ${nounFor(refs)}`, axis, (pointer) => {
    const travel = travelAlong(pivot, axis, pressed, pointer);
    if (travel === undefined) return undefined;
    const metres = roundTo(anchor + travel, pointer.ctrl ? pointer.surroundings.snapSteps().snapMove : 0) - anchor;
    const readout = hintOf(
      `Δ${axis.toUpperCase()} ${figure(metres)} m`,
      axis === 'y' && `height ${figure(pivot.y + metres)} m`,
    );
    const moved = translateObjects(start, refs, scaled(AXES[axis], metres));
    return {
      scene: axis === 'y' ? moved : settleClosures(moved, refs),
      feedback: { hint: SNAP_OR_CANCEL, readout },
    };
  });
}

/** Slides objects level, by the place at this height where they were grabbed. */
export function groundDrag(refs: ObjectRef[], height: number, pressed: Pointer): Drag {
  const [start, anchor, grabbed] = [currentScene(), anchorOf(refs), atHeight(pressed.ray, height)];
  const crossingId = refs.length === 1 && refs[0].kind === 'crossings' ? refs[0].id : undefined;
  return dragOf(`Move ${nounFor(refs)}`, 'ground', (pointer) => {
    const reached = atHeight(pointer.ray, height);
    if (!grabbed || !reached) return undefined;
    const moved = onGrid(pointer, plus(anchor, minus(reached, grabbed)));
    const junction = crossingId !== undefined && !pointer.ctrl && !pointer.shift && junctionNear(start, pointer, moved);
    if (junction) {
      const feedback = {
        hint: hintOf('Hold Shift to move it freely', 'Esc cancels'),
        cue: { point: junction.position, label: 'Fit to paths' },
      };
      return { scene: alignCrossing(start, crossingId, junction), feedback };
    }
    const delta = minus(moved, anchor);
    const readout = `ΔX ${figure(delta.x)}   ΔZ ${figure(delta.z)} m`;
    return {
      scene: settleClosures(translateObjects(start, refs, delta), refs),
      feedback: { hint: SNAP_OR_CANCEL, readout },
    };
  });
}

function rotateDrag({ refs, pivot }: Gizmo, pressed: Pointer): Drag {
  const start = currentScene();
  const bearing = ({ ray }: Pointer) => {
    const point = atHeight(ray, pivot.y);
    return headingOf(point ? minus(point, pivot) : ray.direction);
  };
  const from = bearing(pressed);
  return dragOf(`Rotate ${nounFor(refs)}`, 'ring', (pointer) => {
    const by = snappedAngle(pointer, wrapDegrees(bearing(pointer) - from));
    const feedback = { hint: SNAP_OR_CANCEL, readout: `${figure(by)}°`, sweep: { pivot, from, by } };
    return { scene: rotateObjects(start, refs, pivot, by), feedback };
  });
}

function scaleDrag({ refs, pivot, reach }: Gizmo, part: Axis | 'uniform', pressed: Pointer): Drag {
  const start = currentScene();
  const axis =
    part === 'uniform' || refs.some(({ kind }) => kind === 'crossings' || kind === 'backdrops') ? undefined : part;
  return dragOf(`Scale ${nounFor(refs)}`, part, (pointer) => {
    const rightAndUp = pointer.pixel.x - pressed.pixel.x - (pointer.pixel.y - pressed.pixel.y);
    const travel =
      part === 'uniform' ? (rightAndUp / GIZMO_PIXELS) * reach : travelAlong(pivot, part, pressed, pointer);
    if (travel === undefined) return undefined;
    const step = pointer.ctrl ? pointer.surroundings.snapSteps().snapScale : 0;
    const factor = Math.max(roundTo(1 + travel / reach, step), step || SMALLEST_FACTOR);
    const factors = axis ? { x: 1, y: 1, z: 1, [axis]: factor } : { x: factor, y: factor, z: factor };
    return {
      scene: scaleObjects(start, refs, pivot, factors),
      feedback: { hint: SNAP_OR_CANCEL, readout: `× ${figure(factor, 2)}` },
    };
  });
}
