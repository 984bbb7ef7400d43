// Everything that is drawn for one node: asphalt, sidewalks round the corners, markings, signs and signal masts.
import { dot, groundDistance, minus, rightOf } from '../../maths/vectors';
import { CROSSWALK } from '../../network/roads/crosswalks';
import { isAcross } from '../../network/roads/junction';
import type { Junction } from '../../network/roads/types';
import type { Point, Settings } from '../../scene/types';
import type { ArmPlan } from '../crossing-plan';
import { Mesh, vertexOf } from '../mesh';
import type { Lineside } from '../rail/lineside';
import { addSignalMast } from '../signal';
import { EDGE, FINISH } from '../street-style';
import { addApproach, addCrosswalk, postOffset, STOP_LINE } from './approach';
import { incomingOffsets, inwardAt, type Arm } from './arms';
import { beside, mix, placeAt, postsOf, type Post } from './polyline';
import { addSweep, APRON, borderBands, borderWidth } from './section';
import { kerbsOf, painterOf, surfaceOf, type Triangle } from './surface';
import { addEdgeLine, carryThrough, isGore } from './through-lines';

export type Rim = (Post & { kerb: Point })[];

export interface JunctionLook {
  mesh: Mesh;
  arms: Arm[];
  surface: Triangle[];
  /** The outer edge of each corner's sidewalk, with the outside on its left. */
  rims: Rim[];
  /** One for each arm that has a signal head. */
  heads: ArmPlan<string>[];
  lineside?: Lineside;
}

/** `covered` tells for each arm whether a bridge leaves no room for a mast. */
export function junctionLook(
  junction: Junction,
  arms: Arm[],
  side: Settings['drivingSide'],
  covered: boolean[] = [],
): JunctionLook {
  const kerbs = kerbsOf(junction, arms);
  const mesh = new Mesh();
  const surface = surfaceOf(junction.position, arms, kerbs);
  for (const corners of surface) mesh.floor(FINISH.asphalt, ...corners.map(vertexOf));
  const paint = painterOf(mesh, surface);
  const after = (index: number) => arms[(index + 1) % arms.length];

  const rims = kerbs.map((kerb, index) => {
    const [first, next] = [arms[index], after(index)];
    const posts = postsOf(kerb, inwardAt(first, 0), next.outward);
    addEdgeLine(paint, first, next, posts, junction.control !== 'signal');
    return addBorder(mesh, posts, first, next);
  });

  const main = arms.length === 2 ? arms : arms.filter(({ isMajor }) => isMajor);
  for (const arm of arms) {
    if (arm.hasCrosswalk && !arm.isRail) addCrosswalk(paint, arm);
    if (arms.length > 1) addApproach(mesh, arm, junction, side);
  }

  const isRamp = junction.control === 'first-come' && arms.some((arm, index) => isGore(arm, after(index)));
  if (kerbs.length > 0 && main.length === 2 && (arms.length === 2 || junction.control === 'priority' || isRamp)) {
    const [from, to] = main;
    const clear = (arm: Arm) => (arm.hasCrosswalk ? 0.5 - CROSSWALK.to : 0);
    const crossed =
      junction.turns.some((turn) => isAcross(turn, side)) || main.some(({ hasCrosswalk }) => hasCrosswalk);
    carryThrough(mesh, paint, from, to, { clear: [clear(from), clear(to)], crossed, branched: arms.length > 2 });
  }

  const heads = arms.flatMap((arm, at) =>
    junction.signal && arm.incoming.length ? { ...headOf(arm, junction, side), isLow: covered[at] } : [],
  );
  for (const head of heads) addSignalMast(mesh, head);
  return { mesh, arms, surface, rims, heads };
}

/** All that a bare junction shows. */
export function mastsMesh({ heads }: JunctionLook): Mesh {
  const mesh = new Mesh();
  for (const head of heads) addSignalMast(mesh, head);
  return mesh;
}

/** A path's street has a flat kerb of its own, which the sidewalk runs out into. */
const borderOf = (arm: Arm): number => (arm.isPath ? EDGE.kerb - arm.halfWidth : borderWidth(arm.sidewalk));

export function addBorder(mesh: Mesh, posts: Post[], first: Arm, next: Arm): Rim {
  const widths = posts.map((post, at) => {
    const width = mix(borderOf(first), borderOf(next), post.share);
    const isEnd = at === 0 || at === posts.length - 1;
    return isEnd ? width : Math.min(width, radiusToLeft(posts[at - 1].point, post.point, posts[at + 1].point));
  });
  const paved = ({ share }: Post) => mix(Math.sign(first.sidewalk), Math.sign(next.sidewalk), share);
  addSweep(
    mesh,
    posts.map((post, at) => ({
      bands: borderBands(widths[at], paved(post), Math.min(APRON, Math.abs(post.point.y))),
      place: placeAt(post),
    })),
  );
  return posts.map((post, at) => ({ ...post, point: beside(post, -widths[at]), kerb: post.point }));
}

/** A sidewalk wider than this would reach through a sharp corner, onto the road beyond. */
function radiusToLeft(before: Point, point: Point, after: Point): number {
  const bulge = dot(minus(point, before), rightOf(minus(after, before)));
  return bulge > 0 ? (groundDistance(before, point) * groundDistance(point, after)) / (2 * bulge) : Infinity;
}

function headOf(arm: Arm, { turns }: Junction, side: Settings['drivingSide']): ArmPlan<string> {
  const stops = incomingOffsets(arm).map((toRight, lane) => ({
    point: arm.at(STOP_LINE.back - 0.3, toRight),
    direction: inwardAt(arm, 0),
    to: turns.filter(({ from, fromLane }) => from === arm.id && fromLane === lane).map(({ to }) => to),
  }));
  const [edge, inward] = [arm.at(STOP_LINE.back), { ...inwardAt(arm, 0), y: 0 }];
  return { arm: arm.id, edge, inward, right: -arm.halfWidth, left: arm.halfWidth, pole: postOffset(arm, side), stops };
}
