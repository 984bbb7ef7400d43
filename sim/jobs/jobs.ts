import { comparer } from '../compare/compare';
import type { JobInput, JobName, JobResult } from '../protocol/jobs';
import type { Job } from './job';
import { optimise } from './optimise/optimise';

export type Jobs = { [Name in JobName]: Job<JobInput<Name>, JobResult<Name>> };

/** The jobs that the editor can start. Each may remember something from one start to the next. */
export const createJobs = (): Jobs => ({
  compare: comparer(),
  optimise,
});
