// Where a stamp would go and which road ends it would join. It is cheap enough for every move of the mouse.
import { isDeadEnd } from '../edits/roads/anchors';
import { degreesApart, ENDS, nodeAt, outwardOf, typeOf } from '../edits/roads/lines';
import { HEADROOM } from '../edits/roads/meetings';
import { NARROWEST_DEGREES } from '../edits/roads/merge';
import { wrapDegrees } from '../maths/angles';
import { groundDistance, headingOf, minus, turned } from '../maths/vectors';
import { roadIndex } from '../picking/pick-road';
import { LIMITS } from '../scene/limits';
import type { Point, Road, Scene } from '../scene/types';
import { groundHeight } from '../terrain/height';
import { movedSketch, pointsOf, sketchOf, type Sketch } from './sketch';

/** Ends this many metres apart are joined. */
const JOINS_WITHIN = 4;
/** A prefab that is this near to carrying a road straight on is turned so that it does. */
const LINES_UP_DEGREES = 14;

export interface Pose {
  /** On the surface. */
  position: Point;
  heading: number;
}

export interface StampDraft {
  pose: Pose;
  sketch: Sketch;
  /** A node of the prefab, the scene's node that it becomes, and where that is. */
  joins: { end: string; host: string; point: Point }[];
  refusal: string | undefined;
}

interface RoadEnd {
  id: string;
  point: Point;
  /** The way that its road runs from it. */
  inward: Point;
  isRail: boolean;
}

const deadEndsOf = (scene: Scene, roads: Road[]): RoadEnd[] =>
  roads.flatMap((road) =>
    ENDS.map((end) => road[end])
      .filter((id) => isDeadEnd(scene, id))
      .map((id) => ({
        id,
        point: nodeAt(scene, id).position,
        inward: outwardOf(scene, road, id),
        isRail: Boolean(typeOf(scene, road).isRail),
      })),
  );

/** Over the terrain, and as far above it as the pose is. */
function placer(scene: Scene, { position, heading }: Pose): (point: Point) => Point {
  const lift = position.y - groundHeight(scene, position.x, position.z);
  const [east, south] = [turned({ x: 1, y: 0, z: 0 }, heading), turned({ x: 0, y: 0, z: 1 }, heading)];
  return (point) => {
    const x = position.x + east.x * point.x + south.x * point.z;
    const z = position.z + east.z * point.x + south.z * point.z;
    return { x, y: groundHeight(scene, x, z) + lift + point.y, z };
  };
}

/** The prefab's ends that are near ends of the scene, nearest first. */
function meetings(scene: Scene, ends: RoadEnd[], pose: Pose, reach: number) {
  const place = placer(scene, pose);
  return ends
    .flatMap((end) => {
      const point = place(end.point);
      const near = roadIndex(scene).near([point], reach);
      return deadEndsOf(scene, [...new Set(near.map(({ road }) => road))])
        .filter((host) => Math.abs(host.point.y - point.y) < HEADROOM)
        .map((host) => ({
          end,
          host,
          gap: groundDistance(host.point, point),
          degrees: degreesApart(host.inward, turned(end.inward, pose.heading)),
        }));
    })
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap);
}

const canJoin = ({ end, host, degrees }: ReturnType<typeof meetings>[number]): boolean =>
  end.isRail === host.isRail && degrees >= NARROWEST_DEGREES;

/** An end within `pull` metres of one of the scene's draws the whole prefab to it. */
export function draftStamp(scene: Scene, prefab: Scene, wanted: Pose, pull = 0): StampDraft {
  const ends = deadEndsOf(prefab, prefab.roads);
  const nearest = meetings(scene, ends, wanted, Math.max(pull, JOINS_WITHIN)).find(canJoin);
  const pose = nearest ? drawnTo(scene, wanted, nearest.end, nearest.host) : wanted;
  const met = meetings(scene, ends, pose, JOINS_WITHIN);
  const joins: StampDraft['joins'] = [];
  for (const { end, host } of met.filter(canJoin)) {
    if (!joins.some((join) => join.end === end.id || join.host === host.id))
      joins.push({ end: end.id, host: host.id, point: host.point });
  }
  const sketch = movedSketch(sketchOf(prefab), placer(scene, pose));
  const refusal = met.some(({ degrees }) => degrees < NARROWEST_DEGREES)
    ? 'Lies along another road'
    : pointsOf(sketch).some(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > LIMITS.coordinate.max)
      ? 'Beyond the edge of the world'
      : undefined;
  return { pose, sketch, joins, refusal };
}

function drawnTo(scene: Scene, wanted: Pose, end: RoadEnd, host: RoadEnd): Pose {
  const inLine = wrapDegrees(headingOf(host.inward) + 180 - headingOf(end.inward));
  const heading = Math.abs(wrapDegrees(inLine - wanted.heading)) <= LINES_UP_DEGREES ? inLine : wanted.heading;
  const { x, z } = minus(host.point, turned(end.point, heading));
  const rise = groundHeight(scene, x, z) - groundHeight(scene, wanted.position.x, wanted.position.z);
  return { position: { x, y: wanted.position.y + rise, z }, heading };
}
