// A hundred thousand vehicles through `greenwave simulate`, beside ten thousand on a tenth of the roads.
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateGrid, GRID_BLOCK } from '../../app/generate/grid';
import { writeScene } from '../../app/scene/write';
import { PROJECT, temporaryFolder } from '../e2e/support/editor';
import { withSettings } from '../support/scene-variants';
import type { Row } from './measure';

/**
 * Metres. 35×35 such blocks have as much road as a scene may, and so does the generated 70×70 grid; but the lanes and
 * conflicts of its 4,900 junctions take over 800 MB before there is a vehicle on them.
 */
const BLOCK = 780;
const SECONDS = 120;
const REPORT_USAGE = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

function longGrid(size: number, ambientVehicles: number) {
  const grid = withSettings(generateGrid(size), { ambientVehicles });
  const stretch = ({ x, y, z }) => ({ x: (x * BLOCK) / GRID_BLOCK, y, z: (z * BLOCK) / GRID_BLOCK });
  return { ...grid, nodes: grid.nodes.map((node) => ({ ...node, position: stretch(node.position) })) };
}

function simulate(file: string, seconds: number) {
  const command = [join(PROJECT, 'out/cli/greenwave.js'), 'simulate', file, '--json', '--seconds', String(seconds)];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...command]);
  if (status !== 0) throw new Error(`greenwave simulate failed: ${stderr}`);
  const wall = (performance.now() - started) / 1000;
  const lines = stdout.toString().trim().split('\n');
  const [totals, usage] = [JSON.parse(lines[0]), JSON.parse(lines.at(-1)!)];
  return { totals, wall, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS * 1.024e-3 };
}

/** What a run of no seconds takes, which is reading and compiling, is left out. Every vehicle's first route counts. */
function measure(size: number, vehicles: number) {
  const folder = temporaryFolder();
  const file = join(folder, 'grid.scene.json');
  writeFileSync(file, writeScene(longGrid(size, vehicles)));
  const [start, run] = [simulate(file, 0), simulate(file, SECONDS)];
  rmSync(folder, { recursive: true });
  const cost = (run.cpu - start.cpu) / run.totals.vehicleUpdates;
  return { ...run, speed: SECONDS / (run.wall - start.wall), cost };
}

export function benchScale(): Row[] {
  const [few, { totals, speed, cost, megabytes }] = [measure(11, 10_000), measure(35, 100_000)];
  const row = (what: string, value: number, unit: string, target = '') => ({ what, value, unit, target });
  return [
    row(`100,000 vehicles on 35×35 blocks of ${BLOCK} m, by the clock`, speed, 'times real time', 'at least 4'),
    row('  driving at the end', totals.active, ''),
    row('  share of their time lost to lights and queues', (100 * totals.meanDelay) / SECONDS, '%'),
    row('  peak resident memory', megabytes, 'MB', 'under 500'),
    row('  CPU time of an update', cost * 1e9, 'ns'),
    row('  over that with 10,000 on 11×11 blocks', cost / few.cost, 'times', 'at most 2'),
  ];
}
