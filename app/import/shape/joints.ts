// Where a course may and must be cut into roads. A junction can take up only the first road of each arm, so that road
// is long enough for it; and a change of lanes is kept clear of junctions and of other changes.
import { dot, groundDistance, minus } from '../../maths/vectors';
import { isOneWay, type Section } from '../graph/graph';
import { halfWidthOf, lookOf } from '../records/road-types';
import type { Course, Post } from './courses';

/** Between two arms' asphalt, where a bus can turn from one into the other, and where they only part. */
const ROOM = { toTurn: 7, toPart: 0.5 };
const FURTHEST = { toTurn: 35, toPart: 70 };
const SET_BACK = 5;
const SHORTEST_SECTION = 25;

export interface Joints {
  /** No joint lies before the first of these posts or after the second. */
  first: number;
  last: number;
  /** The posts that must be joints, both ends included, and the section from each to the next. */
  cuts: number[];
  sections: Section[];
}

interface Arm {
  course: Course;
  isStart: boolean;
}

export function jointsOf(course: Course): Joints {
  const steps = course.posts.length - 1;
  const [start, end] = [true, false].map((isStart) => reachOf({ course, isStart }));
  const [first, last] = [start.posts, steps - end.posts];
  const changes = changesOf(course, first, last);
  const cuts = new Set([0, steps, ...changes.slice(1).map(({ at }) => at)]);
  const isFree = (at: number) => at >= first && at <= last && [...cuts].every((cut) => Math.abs(cut - at) > 1);
  if (start.mustCut && isFree(first)) cuts.add(first);
  if (end.mustCut && isFree(last)) cuts.add(last);
  const sorted = [...cuts].sort((a, b) => a - b);
  return { first, last, cuts: sorted, sections: sorted.map((cut) => changes.findLast(({ at }) => at <= cut)!.section) };
}

/** How many posts of an arm its junction takes up. Beside a road that stays close, only a joint stops it taking more. */
function reachOf(arm: Arm): { posts: number; mustCut: boolean } {
  const { course, isStart } = arm;
  const hub = postOut(arm, 0);
  const others = [...new Set(hub.courses)]
    .flatMap((other) => [true, false].map((start) => ({ course: other, isStart: start })))
    .filter((other) => postOut(other, 0) === hub && (other.course !== course || other.isStart !== isStart));
  if (others.length === 0) return { posts: 1, mustCut: false };
  const sectionOf = (each: Arm) => each.course.sections.at(each.isStart ? 0 : -1)!;
  const { bentFor = 0 } = course.link.ends[isStart ? 0 : 1];
  let [metres, mustCut] = [bentFor, false];
  for (const other of others) {
    const widths = halfWidthOf(sectionOf(arm)) + halfWidthOf(sectionOf(other));
    const partedAt = (room: number, furthest: number) => {
      for (let out = 2.5; out <= furthest; out += 2.5)
        if (groundDistance(pointOut(arm, out), pointOut(other, out)) >= widths + room) return out;
    };
    const toTurn = partedAt(ROOM.toTurn, FURTHEST.toTurn);
    mustCut ||= toTurn === undefined;
    metres = Math.max(metres, toTurn ?? partedAt(ROOM.toPart, FURTHEST.toPart) ?? FURTHEST.toTurn);
  }
  const posts = Math.ceil((metres + (isOneWay(sectionOf(arm)) ? 0 : SET_BACK)) / course.spacing);
  return { posts: Math.max(2, straightFor(arm, posts)), mustCut };
}

/** One road cannot follow an arm that doubles back, so the junction gets only the part before it does. */
function straightFor(arm: Arm, most: number): number {
  const stepAt = (step: number) => minus(postOut(arm, step + 1), postOut(arm, step));
  let steps = 1;
  while (steps < most && dot(stepAt(0), stepAt(steps)) >= 0) steps++;
  return steps < most ? steps - 1 : most;
}

function postOut({ course: { posts }, isStart }: Arm, steps: number): Post {
  const step = Math.min(steps, posts.length - 1);
  return posts[isStart ? step : posts.length - 1 - step];
}

function pointOut(arm: Arm, metres: number) {
  const steps = metres / arm.course.spacing;
  const whole = Math.floor(steps);
  const from = postOut(arm, whole);
  const to = postOut(arm, whole + 1);
  const share = steps - whole;
  return { x: from.x + (to.x - from.x) * share, y: 0, z: from.z + (to.z - from.z) * share };
}

const spell = (section: Section) =>
  JSON.stringify([
    section.name,
    lookOf(section).name,
    section.speedLimit,
    [section.forward, section.backward].map((lanes) => lanes.map(({ classes }) => classes)),
  ]);

/** Where the section changes. Those at the two ends hold the turn lanes, so they grow rather than give way. */
function changesOf({ sections, spacing }: Course, first: number, last: number): { at: number; section: Section }[] {
  const steps = sections.length - 1;
  const runs: { at: number; section: Section }[] = [];
  for (let at = 0; at < steps; at++) {
    const isSame = at > 0 && (sections[at] === sections[at - 1] || spell(sections[at]) === spell(sections[at - 1]));
    if (!isSame) runs.push({ at, section: sections[at] });
  }
  if (runs.length === 1) return runs;
  const shortest = Math.ceil(SHORTEST_SECTION / spacing);
  const [earliest, latest] = [first + Math.ceil(shortest / 2), last - Math.ceil(shortest / 2)];
  if (earliest > latest) {
    const arriving = (way: 'forward' | 'backward') => sections[way === 'forward' ? steps : 0][way];
    return [
      { at: 0, section: { ...sections[steps >> 1], forward: arriving('forward'), backward: arriving('backward') } },
    ];
  }
  const kept = [runs[0]];
  for (const run of runs.slice(1)) {
    let at = Math.min(latest, Math.max(earliest, run.at));
    if (kept.length > 1 && at - kept.at(-1)!.at < shortest) at = kept.pop()!.at;
    if (spell(run.section) !== spell(kept.at(-1)!.section)) kept.push({ at, section: run.section });
  }
  return kept;
}
