import { Simulation } from '../../sim/run/simulation';
import { advance } from '../support/runs';

export interface Row {
  what: string;
  value: number;
  unit: string;
  target: string;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Of all the process's threads, the collector's included. */
export function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Vehicle updates a CPU second over some simulated seconds, after a minute in which queues form. */
export function updateRate(scene, simulated = 120): number {
  const simulation = advance(new Simulation(scene), 60);
  const before = simulation.totals.vehicleUpdates;
  const seconds = cpuSeconds(() => advance(simulation, simulated));
  return (simulation.totals.vehicleUpdates - before) / seconds;
}
