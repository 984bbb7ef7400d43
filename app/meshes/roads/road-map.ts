// Roads as they are drawn from afar: straight strokes with round ends, which need no junctions.
import { between, distanceBetween, lengthOf, minus } from '../../maths/vectors';
import type { Bezier } from '../../network/curve';
import { profileOf } from '../../network/roads/centre-line';
import { withStrip } from '../../parking/strip';
import type { Point } from '../../scene/types';
import type { Vertex } from '../mesh';
import { roadsIn, type RoadTile } from './road-tiles';
import { borderWidth } from './section';

/** Offsets of one stroke's numbers. Its rank runs from 0 for a side street to 1 for a motorway, and is −1 for a railway. */
export const STROKE = { from: 0, to: 3, halfWidth: 6, border: 7, rank: 8, stride: 9 } as const;

/** How far a stroke may stray from its road, in metres. */
const TOLERANCE = 0.5;
const MOST_STROKES = 64;
const TOP_PRIORITY = 5;

export function strokesOf(tile: RoadTile, [east, , south]: Vertex): Float32Array {
  const numbers: number[] = [];
  for (const { road, bezier, type } of roadsIn(tile)) {
    if (road.bare) continue;
    const { halfWidth, sidewalk } = profileOf(withStrip(type, road), road.lanes ?? type.lanes, 'right');
    const rank = type.isRail ? -1 : Math.min(1, type.priority / TOP_PRIORITY);
    const count = strokesNeeded(bezier);
    for (let stroke = 1, from = bezier[0]; stroke <= count; stroke++) {
      const to = pointOn(bezier, stroke / count);
      numbers.push(from.x - east, from.y, from.z - south, to.x - east, to.y, to.z - south);
      numbers.push(halfWidth, borderWidth(sidewalk), rank);
      from = to;
    }
  }
  return new Float32Array(numbers);
}

function strokesNeeded([a, b, c, d]: Bezier): number {
  if (distanceBetween(a, b) + distanceBetween(b, c) + distanceBetween(c, d) - distanceBetween(a, d) < 1e-3) return 1;
  const bend = Math.max(lengthOf(minus(minus(c, b), minus(b, a))), lengthOf(minus(minus(d, c), minus(c, b))));
  return Math.min(MOST_STROKES, Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE)));
}

function pointOn([a, b, c, d]: Bezier, t: number): Point {
  const middle = between(b, c, t);
  return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
}
