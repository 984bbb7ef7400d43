// Where a click of the road tools lands: on a node, on a road, or on the ground along a round angle. Shift turns all of
// that off, and Ctrl has the grid instead of the angles.
import { anchorAt, anchorOn, armsAt, type Anchor } from '../../../app/edits/roads/anchors';
import { facing, lineOf } from '../../../app/edits/roads/lines';
import { HEADROOM } from '../../../app/edits/roads/meetings';
import { DEGREES_PER_RADIAN, wrapDegrees } from '../../../app/maths/angles';
import { between, clamp, groundDistance, headingOf, minus, offset, plus } from '../../../app/maths/vectors';
import { lowest } from '../../../app/picking/lens';
import { hitOn, pickNode, pickRoad, type RoadHit } from '../../../app/picking/pick-road';
import { sharesAtCrossing } from '../../../app/picking/segment-index';
import type { Point, Scene } from '../../../app/scene/types';
import { landingOf, onGrid, roundTo, surfaceAt } from '../surface';
import type { Pointer } from '../tool';
import { endOver } from './road-surface';

/** An angle draws the cursor from this many pixels away, but never by more than its `most` degrees. */
const PULL_PIXELS = 9;
const TO_ROAD = { step: 45, most: 5 };
const TO_WORLD = { step: 15, most: 2 };

export interface Aimed extends Anchor {
  /** Set where it keeps to a round angle. */
  guide?: [Point, Point];
}

export interface Aiming {
  elevation: number;
  halfWidth: number;
  /** Where the line to the cursor starts, and the headings that its angles are counted from. */
  from?: { point: Point; headings: number[] };
  /** Whether roads at other heights are passed over. */
  keepsHeight?: boolean;
}

export const headingsAt = (scene: Scene, anchor: Anchor): number[] =>
  armsAt(scene, anchor).map(({ outward }) => headingOf(outward));

export function aimAt(scene: Scene, pointer: Pointer, aiming: Aiming): Aimed | undefined {
  const landing = landingOf(pointer);
  const { elevation, halfWidth, from, keepsHeight } = aiming;
  const isInReach = ({ y }: Point) => !keepsHeight || !landing || Math.abs(y - landing.y - elevation) < HEADROOM;
  // A tunnel is met only at its nodes, or from below the ground.
  const isBuried = (point: Point) => elevation >= 0 && point.y < surfaceAt(pointer, point).y - HEADROOM;
  const node = pointer.shift
    ? undefined
    : pickNode(scene, pointer, ({ hidden, position }) => !hidden && isInReach(position));
  if (node) return anchorAt(node);
  const hit = pointer.shift ? undefined : pickRoad(scene, pointer, (_, point) => isInReach(point) && !isBuried(point));
  if (!hit) return landing && onGround(pointer, landing, aiming);
  const squared = from && squaredOnto(scene, pointer, hit, from);
  const gridded = pointer.ctrl ? hitOn(scene, hit.road, onGrid(pointer, hit.point)) : hit;
  const anchor = anchorOn(scene, squared || gridded, halfWidth);
  return squared && anchor.hit ? { ...anchor, guide: [from.point, anchor.point] } : anchor;
}

/** For a point that is tied to nothing, as a bend is. */
export function onGround(pointer: Pointer, landing: Point, { elevation, halfWidth, from }: Aiming): Aimed {
  const heading = from && roundHeading(pointer, from, landing);
  const isRound = from !== undefined && heading !== undefined;
  const ground = isRound
    ? surfaceAt(pointer, { ...offset(from.point, facing(heading), groundDistance(from.point, landing)), y: landing.y })
    : landing;
  const point = endOver(pointer, ground, elevation, halfWidth);
  return { point, elevation, ...(isRound && { guide: [from.point, point] }) };
}

function roundHeading(
  pointer: Pointer,
  { point, headings }: NonNullable<Aiming['from']>,
  to: Point,
): number | undefined {
  if (pointer.shift || pointer.ctrl) return undefined;
  const heading = headingOf(minus(to, point));
  const pull = (DEGREES_PER_RADIAN * PULL_PIXELS * pointer.lens.metresPerPixel(to)) / groundDistance(point, to);
  const nearest = (bases: number[], { step, most }: typeof TO_ROAD) =>
    lowest(
      bases.map((base) => base + roundTo(heading - base, step)),
      (round) => Math.abs(wrapDegrees(round - heading)),
      clamp(pull, 0, most),
    );
  return nearest(headings, TO_ROAD) ?? nearest([0], TO_WORLD);
}

/** The place on a road that a round angle leads to, which may be square to that road. */
function squaredOnto(
  scene: Scene,
  pointer: Pointer,
  hit: RoadHit,
  from: NonNullable<Aiming['from']>,
): RoadHit | undefined {
  const { direction } = lineOf(scene, hit.road).at(hit.distance);
  const heading = roundHeading(pointer, { ...from, headings: [...from.headings, headingOf(direction)] }, hit.point);
  if (heading === undefined) return undefined;
  const tangent = { from: hit.point, to: plus(hit.point, direction) };
  const [metres] = sharesAtCrossing(tangent, { from: from.point, to: plus(from.point, facing(heading)) });
  const isNear = Math.abs(metres) <= 2 * PULL_PIXELS * pointer.lens.metresPerPixel(hit.point);
  return isNear ? hitOn(scene, hit.road, between(tangent.from, tangent.to, metres)) : undefined;
}
