// Pairs opposite edges into streets, and finds each one's middle from its lanes' own shapes. Those already hold the
// edge's spread, its sidewalks and any reshaping by hand.
import { between, groundDistance } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import type { DrivenEdge } from './lanes';

/** Opposite edges with more than this between them are carriageways of their own. */
const WIDEST_MEDIAN = 4;
const SHARES_COMPARED = [0.1, 0.3, 0.5, 0.7, 0.9];

export interface Street {
  forward: DrivenEdge;
  backward?: DrivenEdge;
  /** From where one junction ends to where the next begins. */
  middle: Point[];
}

export function pairEdges(edges: DrivenEdge[], isOneWay: (edge: DrivenEdge) => boolean): Street[] {
  const pairs: Omit<Street, 'middle'>[] = [];
  const single = new Map<string, Set<(typeof pairs)[number]>>();
  for (const edge of edges) {
    const opposite = isOneWay(edge) ? undefined : single.get(JSON.stringify([edge.to, edge.from]));
    const partner = [...(opposite ?? [])].find(({ forward }) => liesBeside(forward, edge));
    if (partner) {
      partner.backward = edge;
      opposite!.delete(partner);
      continue;
    }
    pairs.push({ forward: edge });
    const key = JSON.stringify([edge.from, edge.to]);
    if (!isOneWay(edge)) single.set(key, (single.get(key) ?? new Set()).add(pairs.at(-1)!));
  }
  return pairs.map((pair) => ({ ...pair, middle: middleOf(pair) }));
}

function liesBeside(a: DrivenEdge, b: DrivenEdge): boolean {
  const [first, second] = [a.lanes.at(-1)!, b.lanes.at(-1)!];
  const reach = (first.width + second.width) / 2 + WIDEST_MEDIAN;
  const others = pointsAt(second.shape.toReversed(), SHARES_COMPARED);
  return pointsAt(first.shape, SHARES_COMPARED).every((point, index) => groundDistance(point, others[index]) <= reach);
}

/** Half way between the two outermost lanes. */
function middleOf({ forward, backward }: Omit<Street, 'middle'>): Point[] {
  const near = forward.lanes[0].shape;
  const far = backward ? backward.lanes[0].shape.toReversed() : forward.lanes.at(-1)!.shape;
  // Lanes set off from one line have a corner each for each of its corners.
  const opposite = near.length === far.length ? far : pointsAt(far, sharesOf(near));
  return near.map((point, index) => between(point, opposite[index], 0.5));
}

/** How far along a line each of its points is, from 0 to 1. */
function sharesOf(line: Point[]): number[] {
  let length = 0;
  return line
    .map((point, index) => (length += index && groundDistance(line[index - 1], point)))
    .map((distance) => distance / (length || 1));
}

/** `wanted` are in rising order. */
function pointsAt(line: Point[], wanted: number[]): Point[] {
  const shares = sharesOf(line);
  let leg = 0;
  return wanted.map((share) => {
    while (leg < line.length - 2 && shares[leg + 1] < share) leg++;
    const span = shares[leg + 1] - shares[leg];
    return span > 0 ? between(line[leg], line[leg + 1], (share - shares[leg]) / span) : line[leg];
  });
}
