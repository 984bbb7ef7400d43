import { plus, scaled, turned } from '../../../app/maths/vectors';
import type { Point } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';
import { AXES, type Gizmo } from '../select/gizmo';
import type { Handle } from '../select/handles';
import type { Feedback } from '../tool';
import { WHITE, type Pen } from './pen';

/** What is under the cursor turns yellow, as in Unity. */
const HOT = COLOURS.warning;
const PART_COLOURS = {
  x: COLOURS.axisX,
  y: COLOURS.axisY,
  z: COLOURS.axisZ,
  ground: WHITE,
  ring: WHITE,
  uniform: WHITE,
};

/** Corner points are square and smooth ones round. */
export function paintPoint(pen: Pen, point: Point, { smooth = false, selected = false, hot = false }): void {
  const pixel = pen.pixelOf(point);
  const style = selected ? { fill: COLOURS.accent, stroke: WHITE } : { fill: WHITE, stroke: COLOURS.accent };
  if (pixel) pen[smooth ? 'dot' : 'square'](pixel, (smooth ? 5 : 4.5) + (hot ? 1.5 : 0), style);
}

export function paintTangent(pen: Pen, from: Point, to: Point, hot: boolean): void {
  pen.lines([[from, to]], { stroke: WHITE, width: 1 });
  const pixel = pen.pixelOf(to);
  if (pixel) pen.dot(pixel, hot ? 4.5 : 3, { fill: hot ? HOT : WHITE, stroke: hot ? HOT : WHITE, width: 1 });
}

export function paintHandle(pen: Pen, handle: Handle, hot: boolean): void {
  if (handle.kind === 'tangent') return paintTangent(pen, handle.waypoint, handle.point, hot);
  if (handle.kind === 'direction') return paintTangent(pen, handle.from, handle.point, hot);
  if (handle.kind === 'node') return paintPoint(pen, handle.point, { smooth: true, selected: handle.selected, hot });
  if (handle.kind === 'hero-start' || handle.kind === 'hero-point')
    return paintPoint(pen, handle.point, { smooth: true, hot });
  const pixel = pen.pixelOf(handle.point);
  if (!pixel) return;
  if (handle.kind === 'bend')
    return pen.square(pixel, hot ? 6 : 4.5, { fill: hot ? HOT : WHITE, stroke: COLOURS.accent });
  if (handle.kind === 'point') {
    // A plumb line shows where a raised point stands.
    if (handle.selected && Math.abs(handle.point.y) > 0.25)
      pen.lines([[handle.point, { ...handle.point, y: 0 }]], { stroke: WHITE, width: 1, dash: [3, 4] });
    return paintPoint(pen, handle.point, { smooth: Boolean(handle.waypoint.handle), selected: handle.selected, hot });
  }
  if (handle.kind === 'connection') {
    pen.dot(pixel, hot ? 8 : 6.5, { fill: COLOURS.chrome, stroke: COLOURS.accent, width: 2 });
    return pen.dot(pixel, 2.5, { fill: WHITE });
  }
  const { x, y } = pixel;
  const arm = hot ? 3.5 : 2.5;
  pen.dot(pixel, hot ? 7.5 : 5.5, { fill: hot ? COLOURS.accent : COLOURS.chrome, stroke: WHITE, width: 1 });
  pen.strokes(
    [
      [
        { x: x - arm, y },
        { x: x + arm, y },
      ],
      [
        { x, y: y - arm },
        { x, y: y + arm },
      ],
    ],
    { stroke: WHITE, width: 1.25 },
  );
}

export function paintGizmo(pen: Pen, { mode, parts, pivot, reach }: Gizmo, { hotHandle, sweep }: Feedback): void {
  if (sweep) {
    const rim = Array.from({ length: 33 }, (_, step) =>
      plus(pivot, turned(scaled(AXES.z, reach), sweep.from + (sweep.by * step) / 32)),
    );
    pen.shape([pivot, ...rim], { fill: HOT, opacity: 0.3, stroke: HOT, width: 1 });
  }
  for (const { id, line } of parts) {
    const colour = id === hotHandle ? HOT : PART_COLOURS[id];
    const solid = { fill: colour, stroke: colour, width: 1 };
    if (id === 'ground') pen.strokes([line], { ...solid, opacity: 0.35 });
    else if (id === 'uniform') pen.square(line[0], 6, solid);
    else pen.strokes([line], { stroke: colour, width: 2.5 });
    if (id !== 'x' && id !== 'y' && id !== 'z') continue;
    if (mode === 'scale') pen.square(line[1], 5, solid);
    else pen.arrowhead(line[0], line[1], 16, colour);
  }
}
