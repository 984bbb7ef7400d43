// A million citizens at rush hour. The memory is the most that this process has held.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readScene } from '../../app/scene/read';
import { keepHeapTight } from '../../main/cli/heap';
import { Simulation } from '../../sim/run/simulation';
import { PROJECT, temporaryFolder } from '../e2e/support/editor';
import { advance } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { cpuSeconds, type Row } from './measure';

const FULL = { vehicles: 20_000, walkers: 53_000 };
const SECONDS = 60;

function generated(citizens: number) {
  const folder = temporaryFolder();
  const command = [
    join(PROJECT, 'out/cli/greenwave.js'),
    ...`generate town --citizens ${citizens} -o town.json`.split(' '),
  ];
  execFileSync(process.execPath, command, { cwd: folder });
  const scene = readScene(readFileSync(join(folder, 'town.json')));
  rmSync(folder, { recursive: true });
  return scene;
}

export function benchTown(): Row[] {
  keepHeapTight();
  const town = generated(1_000_000);
  const at = (clockRate: number) =>
    withSettings(town, {
      ambientVehicles: 0,
      city: { ...town.settings.city, clockRate, maxCars: 20_000, maxWalkers: 70_000 },
    });
  // A quick clock fills the streets sooner.
  const simulation = new Simulation(at(8));
  const out = () => ({ vehicles: simulation.totals.active, walkers: simulation.world.state.walking.count });
  while ((out().vehicles < FULL.vehicles || out().walkers < FULL.walkers) && simulation.time < 1200)
    advance(simulation, 5);
  simulation.edit(at(1));
  const fewest = out();
  const seconds = cpuSeconds(() =>
    advance(simulation, SECONDS, () => {
      for (const [kind, count] of Object.entries(out())) fewest[kind] = Math.min(fewest[kind], count);
    }),
  );
  return [
    {
      what: 'A million citizens at rush hour, by CPU time',
      value: SECONDS / seconds,
      unit: 'times real time',
      target: 'at least 2',
    },
    { what: '  fewest vehicles meanwhile', value: fewest.vehicles, unit: '', target: '20,000' },
    { what: '  fewest pedestrians', value: fewest.walkers, unit: '', target: '50,000' },
    {
      what: '  peak resident memory',
      value: (process.resourceUsage().maxRSS * 1024) / 1e6,
      unit: 'MB',
      target: 'under 1,000',
    },
  ];
}
