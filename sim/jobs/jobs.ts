import { comparer } from '../compare/compare';
import type { JobInput, JobName, JobResult } from '../protocol/jobs';
import type { Job } from './job';

export type Jobs = { [Name in JobName]: Job<JobInput<Name>, JobResult<Name>> };

/** The jobs that the editor can start. Each may remember something from one start to the next. */
export const createJobs = (): Jobs => ({
  compare: comparer(),
});
