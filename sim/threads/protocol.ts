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
