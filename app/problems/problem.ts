import type { Level } from '../art/level';
import type { LaneNetwork } from '../network/types';
import type { ObjectRef, Point, Scene } from '../scene/types';
import type { Fix } from './fix';

/** The kinds of problem. Each has a row in docs/problems.md and a case in tests/problems/cases.ts. */
export const PROBLEM_CODES = [
  'head-on-overlap',
  'too-many-overlaps',
  'path-too-short',
  'ends-almost-meet',
  'no-junction',
  'no-way-on',
  'bend-too-tight',
  'bend-too-tight-for-bus',
  'gap-too-tight-for-bus',
  'track-too-tight',
  'grade-too-steep',
  'no-traffic',
  'empty-mix',
  'no-open-lane',
  'empty-period',
  'no-way-out',
  'unreachable-destination',
  'over-capacity',
  'idle-crossing',
  'never-green',
  'crossing-greens',
  'yellow-too-short',
  'broken-footpath',
  'no-room-for-crosswalk',
  'no-walkway',
  'line-too-short',
  'stop-unserved',
  'no-line-route',
  'closure-off-lane',
  'cue-without-actions',
  'cue-name-twice',
  'nothing-to-force',
  'never-started',
  'already-running',
  'no-hero-route',
  'no-homes',
  'too-few-homes',
  'place-far-from-road',
  'in-plain-sight',
  'missing-model',
  'through-wall',
  'above-backdrop',
  'under-backdrop',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** Plain data, as it is found in one process and shown in another. */
export interface Problem {
  severity: 'error' | 'warning';
  code: ProblemCode;
  message: string;
  objects: ObjectRef[];
  position?: Point;
  fix?: Fix;
}

/** `level` is given where the scene has backdrops, and the caller has read them. */
export type Check = (scene: Scene, network: LaneNetwork, level?: Level) => Iterable<Problem>;

export const warning = (
  code: ProblemCode,
  message: string,
  objects: ObjectRef[],
  position?: Point,
  fix?: Fix,
): Problem => ({ severity: 'warning', code, message, objects, position, fix });
