import { search, type Found, type LiveCosts, type Query } from './search';
import type { Segments } from './segments';

export interface Job {
  live: LiveCosts;
  searches: { segments: Segments; query: Query }[];
}

export type Answers = (Found | undefined)[];

/** Begins a job, and returns a function that gives its answers. Whoever runs it, they are the same. */
export type Searchers = (job: Job) => () => Answers;

export const runJob = ({ live, searches }: Job): Answers =>
  searches.map(({ segments, query }) => search(segments, live, query));

export const inThisThread: Searchers = (job) => () => runJob(job);
