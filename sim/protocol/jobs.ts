// Work that the editor has done in the background. Each job is given a scene and an input, and comes to a result.
import type { ScenePatch } from '../../app/scene/patch';
import type { CompareInput, Comparison } from './compare';
import type { Optimised, OptimiseInput } from './optimise';

/** Each job's input and result, by its name. Both must survive a structured clone. */
export interface JobTypes {
  compare: { input: CompareInput; result: Comparison };
  optimise: { input: OptimiseInput; result: Optimised };
}

export type JobName = keyof JobTypes;
export type JobInput<Name extends JobName> = JobTypes[Name]['input'];
export type JobResult<Name extends JobName> = JobTypes[Name]['result'];

export interface JobProgress<Result = unknown> {
  /** From 0 to 1. */
  share: number;
  stage?: string;
  /** What the result would be if the job ended now. */
  soFar?: Result;
}

export type ToJobs =
  /** The patch is from the scene of the last `start`. */
  { type: 'start'; id: number; name: JobName; patch: ScenePatch; input: unknown } | { type: 'cancel'; id: number };

/** Nothing more is said of a job once it is cancelled. */
export type FromJobs =
  | { type: 'progress'; id: number; progress: JobProgress }
  | { type: 'done'; id: number; result: unknown }
  | { type: 'failed'; id: number; error: string };
