// How even the steps are, by the clock, over two simulated minutes after one in which queues form.
import { generateGrid } from '../../app/generate/grid';
import { Simulation } from '../../sim/run/simulation';
import { advance } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { median, type Row } from './measure';

export function benchSteps(): Row[] {
  const simulation = advance(new Simulation(withSettings(generateGrid(30), { ambientVehicles: 10_000 })), 60);
  const times = Array.from({ length: 1200 }, () => {
    const started = performance.now();
    simulation.step();
    return performance.now() - started;
  }).sort((a, b) => a - b);
  const usual = median(times);
  return [
    { what: 'Median step, 10,000 vehicles on 30×30', value: usual, unit: 'ms', target: '' },
    { what: '  99th percentile over it', value: times.at(-12)! / usual, unit: 'times', target: '' },
    { what: '  slowest over it', value: times.at(-1)! / usual, unit: 'times', target: 'at most 4' },
  ];
}
