import { minus, offset, plus, rightOf, turned } from '../../../app/maths/vectors';
import type { Point } from '../../../app/scene/types';
import type { Pen } from './pen';

/** A street narrower than this on screen is shown as one line. */
const OUTLINE_PIXELS = 8;
const SMALLEST_RADIUS_PIXELS = 9;

export function edgesOf(line: Point[], halfWidth: number): Point[][] {
  return [-halfWidth, halfWidth].map((metres) =>
    line.map((point, index) =>
      offset(point, rightOf(minus(line[index + 1] ?? point, line[index - 1] ?? point)), metres),
    ),
  );
}

/** Outlining a street leaves its arrows and its traffic in view. */
export function outlineOf({ lens }: Pen, line: Point[], halfWidth: number): Point[][] {
  return line.some((point) => (2 * halfWidth) / lens.metresPerPixel(point) > OUTLINE_PIXELS)
    ? edgesOf(line, halfWidth)
    : [line];
}

/** Level, and never too small to see. */
export function circleRound({ lens }: Pen, centre: Point, metres: number, corners = 36): Point[] {
  const radius = Math.max(metres, SMALLEST_RADIUS_PIXELS * lens.metresPerPixel(centre));
  return Array.from({ length: corners }, (_, step) =>
    plus(centre, turned({ x: radius, y: 0, z: 0 }, (step * 360) / corners)),
  );
}
