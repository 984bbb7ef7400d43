// Turn arrows on discs: a row across each approach, one for each way on. Both junction tools are clicked through them.
import type { Movement, NamedArm } from '../../../app/edits/arms';
import { DEGREES_PER_RADIAN } from '../../../app/maths/angles';
import { between, boundsOf, clamp, offset } from '../../../app/maths/vectors';
import { lowest, pixelsApart, type Lens, type Pixel } from '../../../app/picking/lens';
import type { Point } from '../../../app/scene/types';
import { COLOURS } from '../../theme/colours';
import { WHITE, type Pen } from '../paint/pen';

const RADIUS = 12.5;
const SPACING = 2 * RADIUS + 3;
/** From farther away, a junction's marks would lie on top of each other. */
const MOST_METRES_PER_PIXEL = 0.3;

export interface Badge {
  movement: Movement;
  pixel: Pixel;
  /** The direction of travel on the screen, in radians. */
  bearing: number;
}

export const movementKey = ({ from, to }: Movement): string => JSON.stringify([from, to]);

export const isNearEnough = (lens: Lens, point: Point): boolean =>
  lens.depthOf(point) >= 0 && lens.metresPerPixel(point) <= MOST_METRES_PER_PIXEL;

const stepped = ({ x, y }: Pixel, bearing: number, pixels: number): Pixel => ({
  x: x + Math.cos(bearing) * pixels,
  y: y + Math.sin(bearing) * pixels,
});

/** Each row stands `setBack` pixels before its stop line. */
export function badgesOf(lens: Lens, arms: NamedArm[], movements: Movement[], setBack: number): Badge[] {
  return arms.flatMap(({ id, outward }) => {
    const ways = movements.filter(({ from }) => from === id).sort((a, b) => a.angle - b.angle);
    if (ways.length === 0) return [];
    const { min, max } = boundsOf(ways.flatMap(({ starts }) => starts));
    const stop = between(min, max, 0.5);
    const before = offset(stop, outward, 2);
    if (lens.depthOf(stop) < 0 || lens.depthOf(before) < 0) return [];
    const [from, to] = [lens.project(before), lens.project(stop)];
    const bearing = Math.atan2(to.y - from.y, to.x - from.x);
    const middle = stepped(from, bearing, -setBack);
    return ways.map((movement, place) => ({
      movement,
      bearing,
      pixel: stepped(middle, bearing + Math.PI / 2, (place - (ways.length - 1) / 2) * SPACING),
    }));
  });
}

export const badgeAt = (badges: Badge[], pixel: Pixel): Badge | undefined =>
  lowest(badges, (badge) => pixelsApart(badge.pixel, pixel), RADIUS + 2);

/** An open way is a solid disc; a closed one is dark, ringed and struck through. */
export function paintBadge(
  pen: Pen,
  { movement, pixel, bearing }: Badge,
  colour: string | undefined,
  isHot: boolean,
): void {
  const ring = isHot ? WHITE : (colour ?? COLOURS.signalRed);
  pen.dot(pixel, isHot ? RADIUS + 1 : RADIUS - 0.5, { fill: colour ?? COLOURS.chrome, stroke: ring, width: 2 });
  // Under the arrow, which must still be read.
  const slant = bearing + Math.PI / 2 + clamp(movement.angle, -90, 90) / 2 / DEGREES_PER_RADIAN;
  if (!colour)
    pen.strokes([bar(stepped(pixel, slant, 1 - RADIUS), stepped(pixel, slant, RADIUS - 1))], {
      fill: COLOURS.signalRed,
    });
  const turn = clamp(movement.angle, -100, 100) / DEGREES_PER_RADIAN;
  const bend = stepped(stepped(pixel, bearing + Math.PI / 2, -3.5 * Math.sin(turn)), bearing, 2 * (1 - Math.cos(turn)));
  const [tail, neck, tip] = [
    stepped(bend, bearing, -8),
    stepped(bend, bearing + turn, 3),
    stepped(bend, bearing + turn, 9),
  ];
  const barb = (side: number) => stepped(neck, bearing + turn + (side * Math.PI) / 2, 4.2);
  const ink = colour ? COLOURS.chrome : COLOURS.text;
  for (const shape of [bar(tail, bend), bar(bend, neck), [barb(1), tip, barb(-1)]]) pen.strokes([shape], { fill: ink });
  pen.dot(bend, 1.2, { fill: ink });
}

/** A line as a shape to fill, since the pen gives every stroke a dark edge. */
function bar(from: Pixel, to: Pixel, halfWidth = 1.2): Pixel[] {
  const across = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  return [
    stepped(from, across, halfWidth),
    stepped(to, across, halfWidth),
    stepped(to, across, -halfWidth),
    stepped(from, across, -halfWidth),
  ];
}
