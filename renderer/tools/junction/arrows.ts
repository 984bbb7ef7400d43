import { pixelsApart, projectLine, type Pixel } from '../../../app/picking/lens';
import type { Point } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';
import type { Pen } from '../paint/pen';

/** Darkens a junction, so that arrows stand out from its markings. */
export function paintVeil(pen: Pen, outline: Point[]): void {
  if (outline.length > 2) pen.shape(outline, { fill: COLOURS.chrome, opacity: 0.42 });
}

/** Lines in the scene, each with a head that stops `clearance` pixels short of its end. */
export function paintArrows(pen: Pen, lines: Point[][], colour: string, width: number, clearance = 0): void {
  const head = 5 + 2.6 * width;
  for (const run of lines.flatMap((line) => projectLine(pen.lens, line))) {
    const [shaft, tip] = [shortened(run, clearance + 0.8 * head), shortened(run, clearance).at(-1)];
    if (!tip || shaft.length === 0) continue;
    pen.strokes([shaft], { stroke: colour, width });
    pen.arrowhead(shaft.at(-1)!, tip, head, colour);
  }
}

function shortened(run: Pixel[], pixels: number): Pixel[] {
  for (let last = run.length - 1, left = pixels; last > 0; last--) {
    const [from, to] = [run[last], run[last - 1]];
    const gap = pixelsApart(from, to);
    const along = (axis: 'x' | 'y') => from[axis] + ((to[axis] - from[axis]) * left) / gap;
    if (gap > left) return [...run.slice(0, last), { x: along('x'), y: along('y') }];
    left -= gap;
  }
  return [];
}
