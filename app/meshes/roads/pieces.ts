// Cuts a road's Bézier, between its trims, into pieces that the shared mesh can follow closely. Most roads are one.
import { between, clamp, distanceBetween, dot, lengthOf, minus, offset, unit } from '../../maths/vectors';
import { bezierCorners, type Bezier } from '../../network/curve';
import type { RoadShape } from '../../network/roads/types';
import { STEPS } from './road-mesh';
import { DASH } from './section';

export interface Piece {
  bezier: Bezier;
  /** How many of the mesh's steps it uses. */
  steps: number;
  /** Its ends, in metres from where its road leaves its first junction. */
  from: number;
  to: number;
  /** From dash to dash. A whole number fit each road, so the pattern carries on over a joint. */
  period: number;
}

/** How far a step may stray from the curve, in metres. */
const TOLERANCE = { sideways: 0.03, vertical: 0.005 };
const LONGEST_PIECE = 500;
const MOST_HALVINGS = 10;

/** `start` and `end` are metres along the road's curve. */
export function piecesOf(road: RoadShape, start = road.start, end = road.end): Piece[] {
  const corners = bezierCorners(...road.bezier);
  const lengths = [0];
  corners.slice(1).forEach((corner, at) => lengths.push(lengths[at] + distanceBetween(corners[at], corner)));
  const parameterAt = (distance: number): number => {
    const cell = clamp(
      lengths.findLastIndex((length) => length <= distance),
      0,
      lengths.length - 2,
    );
    const share = (distance - lengths[cell]) / (lengths[cell + 1] - lengths[cell] || 1);
    return clamp((cell + share) / (lengths.length - 1), 0, 1);
  };
  const period = (road.end - road.start) / Math.max(1, Math.round((road.end - road.start) / DASH.period));

  function cut(from: number, to: number, halvings: number): Piece[] {
    const bezier = partOf(road.bezier, parameterAt(from), parameterAt(to));
    const needed = stepsNeeded(bezier, road.profile.halfWidth + road.profile.sidewalk);
    if (halvings === MOST_HALVINGS || (needed <= STEPS && to - from <= LONGEST_PIECE)) {
      return [{ bezier, steps: needed <= 1 ? 1 : STEPS, from: from - road.start, to: to - road.start, period }];
    }
    return [...cut(from, (from + to) / 2, halvings + 1), ...cut((from + to) / 2, to, halvings + 1)];
  }
  return cut(start, end, 0);
}

function partOf([a, b, c, d]: Bezier, from: number, to: number): Bezier {
  const blossom = (r: number, s: number, t: number) => {
    const middle = between(b, c, r);
    return between(between(between(a, b, r), middle, s), between(middle, between(c, d, r), s), t);
  };
  return [blossom(from, from, from), blossom(from, from, to), blossom(from, to, to), blossom(to, to, to)];
}

/** A chord strays by an eighth of the curve's second derivative, and more round the outside of a bend. */
function stepsNeeded([a, b, c, d]: Bezier, reach: number): number {
  const chord = minus(d, a);
  const along = unit(chord);
  const strays = [minus(minus(c, b), minus(b, a)), minus(minus(d, c), minus(c, b))].map((second) => {
    const bend = offset(second, along, -dot(second, along));
    const sideways = Math.hypot(bend.x, bend.z);
    const outside = 1 + (6 * sideways * reach) / (lengthOf(chord) ** 2 || 1);
    return 0.75 * Math.max((sideways * outside) / TOLERANCE.sideways, Math.abs(bend.y) / TOLERANCE.vertical);
  });
  return Math.sqrt(Math.max(...strays));
}
