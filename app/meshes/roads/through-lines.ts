// The lines that run through a junction: edge lines round its kerbs, the main road's markings from mouth to mouth, and
// a hatched gore where a ramp parts from a road or meets it.
import { between, dot, groundDistance, minus, rightOf } from '../../maths/vectors';
import { arcBetween, cornersBetween, curveThrough } from '../../network/curve';
import { isOneWay } from '../../network/roads/crosswalks';
import type { Point } from '../../scene/types';
import type { Finish, Mesh } from '../mesh';
import { FINISH } from '../street-style';
import { inwardAt, type Arm } from './arms';
import { beside, mix, placeAt, postsOf, steps, thinned, type Post } from './polyline';
import { addSweep, DASH, dividerBands, hasEdgeLines, LINE_WIDTH, linesOf, type Section } from './section';
import type { Paint } from './surface';

const GORE = { cosine: 0.75, pitch: 3.5, stripe: 0.8, narrowest: 0.7 };

function paintLine(paint: Paint, finish: Finish, line: Point[], width = LINE_WIDTH): void {
  const points = thinned(line);
  const posts = postsOf(points, minus(points[1], points[0]), minus(points.at(-1)!, points.at(-2)!));
  posts.slice(1).forEach((to, at) => {
    const from = posts[at];
    paint(finish, beside(from, -width / 2), beside(from, width / 2), beside(to, width / 2), beside(to, -width / 2));
  });
}

function paintDashes(paint: Paint, finish: Finish, line: Point[], { length, period } = DASH, width?: number): void {
  const curve = curveThrough(line);
  const count = Math.round(curve.length / period);
  for (let dash = 0; dash < count; dash++) {
    const middle = ((dash + 0.5) * curve.length) / count;
    paintLine(paint, finish, cornersBetween(curve, middle - length / 2, middle + length / 2), width);
  }
}

const edgeOf = ({ sections }: Arm): number | undefined =>
  sections && hasEdgeLines(sections.outward) ? sections.outward.shoulder : undefined;

/** Whether the wedge between two neighbouring arms is one that no vehicle turns round. */
export const isGore = (first: Arm, next: Arm): boolean =>
  (isOneWay(first) || isOneWay(next)) &&
  first.sidewalk + next.sidewalk === 0 &&
  dot(first.outward, next.outward) > GORE.cosine &&
  dot(minus(next.mouth, first.mouth), rightOf(first.outward)) > 0;

export function addEdgeLine(paint: Paint, first: Arm, next: Arm, kerb: Post[], mayHaveGore: boolean): void {
  const [from, to] = [edgeOf(first), edgeOf(next)];
  if (from === undefined || to === undefined) return;
  if (mayHaveGore && first !== next && isGore(first, next)) return addGore(paint, first, next, from, to);
  const line = kerb.map((post) => beside(post, mix(from, to, post.share)));
  paintLine(paint, FINISH.laneLine, line);
}

/** The two edge lines run in until they meet, with chevrons between them. */
function addGore(paint: Paint, first: Arm, next: Arm, firstShoulder: number, nextShoulder: number): void {
  const sides = (fromNode: number) => [
    first.at(fromNode - first.depth, first.halfWidth - firstShoulder),
    next.at(fromNode - next.depth, nextShoulder - next.halfWidth),
  ];
  const widthAt = (fromNode: number) => {
    const [a, b] = sides(fromNode);
    return dot(minus(b, a), rightOf(first.outwardAt(fromNode - first.depth)));
  };
  const nose = Math.min(first.depth, next.depth);
  const tip = steps(nose, 0, 0.5).find((fromNode) => widthAt(fromNode) <= 0) ?? 0;
  [first, next].forEach(({ depth }, side) => {
    const line = steps(tip, depth, 1).map((fromNode) => sides(fromNode)[side]);
    if (depth > tip) paintLine(paint, FINISH.laneLine, line);
  });
  for (let at = nose - 2; at > tip && widthAt(at) > GORE.narrowest; at -= GORE.pitch) {
    const [near, far] = [sides(at - GORE.stripe), sides(at)];
    const sweep = widthAt(at) / 2;
    const [nearTip, farTip] = [at - GORE.stripe, at].map((fromNode) => {
      const [a, b] = sides(fromNode - sweep);
      return between(a, b, 0.5);
    });
    for (const side of [0, 1]) paint(FINISH.laneLine, near[side], far[side], farTip, nearTip);
  }
}

export interface Carry {
  /** Metres inside each mouth that are left clear, for a crosswalk. */
  clear: [number, number];
  /** Whether traffic crosses the middle of the road, which then has no more than a dashed line. */
  crossed: boolean;
  /** Whether other arms break the edge lines. */
  branched: boolean;
}

export function carryThrough(mesh: Mesh, paint: Paint, from: Arm, to: Arm, { clear, crossed, branched }: Carry): void {
  if (!from.sections || !to.sections) return;
  const alike = from.sections.inward.divider === to.sections.outward.divider;
  const carried = (section: Section): Section =>
    section.divider === 'none' || (alike && !crossed)
      ? section
      : { ...section, divider: crossed ? 'dashed' : 'painted' };
  const [entering, leaving] = [carried(from.sections.inward), carried(to.sections.outward)];
  const [inward, outward] = [inwardAt(from, -clear[0]), to.outwardAt(-clear[1])];
  const lineBetween = (a: number, b: number) =>
    arcBetween(from.at(-clear[0], -a), inward, to.at(-clear[1], b), outward);
  if (groundDistance(from.at(-clear[0]), to.at(-clear[1])) < 0.01) return;

  const onward = linesOf(leaving);
  for (const { name, offset, finish, dashed } of linesOf(entering)) {
    const match = onward.find((line) => line.name === name);
    const isEdge = name.endsWith('edge');
    if (!match || (isEdge && !branched)) continue;
    const line = lineBetween(offset, match.offset);
    // Where the kerb's own line is unbroken, it covers these dashes.
    if (isEdge) paintDashes(paint, finish, line, { length: 1, period: 2.5 });
    else if (dashed) paintDashes(paint, finish, line);
    else paintLine(paint, finish, line);
  }

  if (dividerBands(entering).length === 0 || entering.divider !== leaving.divider) return;
  const middle = postsOf(thinned(lineBetween(entering.medianOffset, leaving.medianOffset)), inward, outward);
  const bandsAt = (share: number) =>
    dividerBands({ ...entering, medianOffset: 0, median: mix(entering.median, leaving.median, share) });
  addSweep(
    mesh,
    middle.map((post) => ({ bands: bandsAt(post.share), place: placeAt(post) })),
  );
}
