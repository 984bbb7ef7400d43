// Fits a crossing's square to the paths. Find the place nearest the cursor where two centre lines cross, gather the
// others within a street's width of it, and centre the square on them, with the two streets on different arms.
import { DEFAULT_CROSSING_SIZE, type Square } from '../edits/crossings';
import { DEGREES_PER_RADIAN, wrapDegrees } from '../maths/angles';
import { between, boundsOf, groundDistance, headingOf, minus, turned } from '../maths/vectors';
import type { Point, Scene } from '../scene/types';
import { lowest } from './lens';
import { pathIndex, type Segment } from './path-index';
import type { PathHit } from './pick-path';
import { isOnSegment, sharesAtCrossing } from './segment-index';

/** Lines that meet at less than this many degrees merge rather than cross. */
const SHALLOWEST = 20;
/** A path this far above another is a bridge. */
const HEADROOM = 3;
/** Meetings this close belong to one junction. */
const CLUSTER_GAP = 14;
const CLUSTER_REACH = 45;
/** From the outermost meeting to the stop line, where streets cross squarely. */
const CLEARANCE = 10;

interface Meeting {
  point: Point;
  headings: [number, number];
  /** Of the shorter segment: long, straight ones show best how the streets run. */
  length: number;
}

function meetingOf(a: Segment, b: Segment): Meeting | undefined {
  const [shareA, shareB] = sharesAtCrossing(a, b);
  if (![shareA, shareB].every(isOnSegment)) return undefined;
  if (a.to === b.from || b.to === a.from) return undefined;
  const point = between(a.from, a.to, shareA);
  const headings: Meeting['headings'] = [headingOf(minus(a.to, a.from)), headingOf(minus(b.to, b.from))];
  if (Math.abs(wrapDegrees(headings[0] - headings[1], 180)) < SHALLOWEST) return undefined;
  if (Math.abs(point.y - between(b.from, b.to, shareB).y) > HEADROOM) return undefined;
  return { point, headings, length: Math.min(groundDistance(a.from, a.to), groundDistance(b.from, b.to)) };
}

function meetingsNear(scene: Scene, centre: Point, reach: number): Meeting[] {
  const { near } = pathIndex(scene);
  const unpaired = new Set(near([centre], reach));
  return [...unpaired].flatMap((a) => {
    unpaired.delete(a);
    const meetings = near([a.from, a.to], 0.01).flatMap((b) => (unpaired.has(b) && meetingOf(a, b)) || []);
    return meetings.filter(({ point }) => groundDistance(point, centre) <= reach);
  });
}

/** The square for the junction within `reach` metres of a point, if there is one. */
export function fitToJunction(scene: Scene, point: Point, reach: number): Square | undefined {
  const first = lowest(meetingsNear(scene, point, reach), (meeting) => groundDistance(meeting.point, point));
  if (!first) return undefined;
  const others = new Set(meetingsNear(scene, first.point, CLUSTER_REACH));
  const cluster = [first];
  for (const member of cluster) {
    for (const other of others) {
      const isClose =
        groundDistance(member.point, other.point) <= CLUSTER_GAP &&
        Math.abs(member.point.y - other.point.y) <= HEADROOM;
      if (isClose && others.delete(other)) cluster.push(other);
    }
  }
  const [one, two] = (lowest(cluster, ({ length }) => -length) ?? first).headings;
  const angle = wrapDegrees(two - one, 180);
  // With the streets' bisector on the square's diagonal, even skew streets enter by different sides.
  const heading = wrapDegrees(one + angle / 2 - 45, 90);
  const { min, max } = boundsOf(cluster.map((meeting) => turned(meeting.point, -heading)));
  const margin = Math.max(CLEARANCE, (0.7 * CLEARANCE) / Math.abs(Math.sin(angle / DEGREES_PER_RADIAN)));
  const size = Math.round(Math.max(max.x - min.x, max.z - min.z) + 2 * margin);
  return { position: turned(between(min, max, 0.5), heading), heading, size };
}

export function fitToPath({ point, segment }: PathHit): Square {
  return {
    position: point,
    heading: wrapDegrees(headingOf(minus(segment.to, segment.from)), 90),
    size: DEFAULT_CROSSING_SIZE,
  };
}
