import type { ScenePatch } from '../../app/scene/patch';
import type { Measures, Trial } from '../jobs/trial';
import type { LiveCosts, Query } from '../routing/search';
import type { Answers } from '../routing/searchers';
import type { Segments } from '../routing/segments';

export interface ToThread {
  serial: number;
  /** Graphs that it does not have yet, by number; those that it can drop; and the live costs, if they have changed. */
  graphs: Map<number, Segments>;
  forgotten: number[];
  live?: LiveCosts;
  searches: { graph: number; query: Query }[];
}

export interface FromThread {
  serial: number;
  answers: Answers;
}

export interface ToTrialThread {
  /** From the scene of its last trial. */
  patch: ScenePatch;
  trial: Omit<Trial, 'scene'>;
}

/** A trial that was stopped has no measures. */
export type FromTrialThread = { share: number } | { measures: Measures | undefined };
