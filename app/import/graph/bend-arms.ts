// The arms of a joined junction keep their places up to its rim, and from there curve in to its middle. The junction
// covers the curves, so what shows is roads that meet where the map has them.
import { between, clamp, dot, groundDistance, minus, turned, unit } from '../../maths/vectors';
import { arcBetween } from '../../network/curve';
import { angleBetween } from '../../network/roads/wedges';
import type { Point } from '../../scene/types';
import {
  farEnd,
  isStart,
  lengthOfLine,
  outwardOf,
  pointOut,
  reverseLink,
  sectionAt,
  type End,
  type Hub,
} from './graph';
import { halfWidthOf } from '../records/road-types';

const BEND_BEYOND_RIM = 12;
const WIDEST_SWING = 45;
/** A curve bulges through no more than this share of the angle to the next arm, so that no two cross. */
const SHARE_OF_WEDGE = 0.38;

/** How far to one side of an arm a road through the junction must reach for the arm to go round it. */
const PINCH = { degrees: 60, metres: 5 };

/** `members` are the hubs that were joined. */
export function bendArms(hub: Hub, members: Point[]): void {
  const mouths = hub.ends.map((arm) => mouthOf(arm, members));
  const throughs = mouths.flatMap((from) =>
    mouths
      .filter((to) => from.arm.moves.has(to.arm) && dot(from.leaving, to.leaving) < -0.9)
      .map((to) => ({
        middle: minus(between(from.mouth, to.mouth, 0.5), hub),
        halfWidth: halfWidthOf(sectionAt(from.arm)),
      })),
  );
  for (const { arm, cut, mouth, chord, leaving } of mouths) {
    const wedges = mouths.flatMap((other) => (other.arm === arm ? [] : angleBetween(other.chord, chord)));
    const widest = (side: number) =>
      Math.min(
        WIDEST_SWING,
        ...wedges.filter((wedge) => wedge * side > 0).map((wedge) => SHARE_OF_WEDGE * wedge * side),
      );
    const swing = clamp(angleBetween(chord, leaving), -WIDEST_SWING, WIDEST_SWING);
    // The outermost arm of a sheaf bulges out round the roads that ran through beside it, or the junction is pinched.
    const isPinched = (side: number) =>
      widest(side) > 2 * widest(-side) &&
      throughs.some(
        ({ middle, halfWidth }) =>
          dot(middle, turned(chord, side * PINCH.degrees)) + halfWidth > halfWidthOf(sectionAt(arm)) + PINCH.metres,
      );
    const bulge = [-1, 1].find((side) => isPinched(side) && widest(side) > 25);
    const start = turned(chord, bulge ? bulge * widest(bulge) : clamp(swing, -widest(-1), widest(1)));
    replaceStart(arm, cut, arcBetween(hub, start, mouth, turned(chord, -swing)));
  }
}

/** For a junction that the map has joined itself, whose arms run straight from its middle to its rim. */
export function roundOffArms(hub: Hub): void {
  for (const arm of hub.ends) if (arm.link.line.length > 2) arm.link.line.splice(isStart(arm) ? 0 : -1, 1);
  bendArms(hub, [hub]);
}

function mouthOf(arm: End, members: Point[]) {
  const [start, outward] = [pointOut(arm, 0), unit(outwardOf(arm))];
  const rim = Math.max(...members.map((member) => dot(minus(member, start), outward)));
  const farBend = farEnd(arm).bentFor ?? 0;
  const room = (lengthOfLine(arm.link.line) - farBend) * (farBend ? 0.9 : 0.45);
  const cut = clamp(Math.max(rim + BEND_BEYOND_RIM, arm.bentFor ?? 0), 0, Math.max(0, room));
  const mouth = pointOut(arm, cut);
  const leaving = unit(minus(pointOut(arm, cut + 3), pointOut(arm, Math.max(0, cut - 3))));
  return { arm, cut, mouth, chord: unit(minus(mouth, arm.hub)), leaving };
}

function replaceStart(arm: End, cut: number, bend: Point[]): void {
  const { link } = arm;
  const wasStart = isStart(arm);
  if (!wasStart) reverseLink(link);
  let [passed, next] = [0, 1];
  while (next < link.line.length - 1 && (passed += groundDistance(link.line[next - 1], link.line[next])) <= cut) next++;
  const corners = bend.map(({ x, z }) => ({ x, y: 0, z, section: sectionAt(arm) }));
  corners.at(-1)!.section = link.line[next - 1].section;
  link.line = [...corners, ...link.line.slice(next)];
  arm.bentFor = lengthOfLine(bend);
  if (!wasStart) reverseLink(link);
}
