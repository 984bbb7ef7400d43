// Imports real maps and drives them under the audit: npx tsx scripts/check-maps.ts DATA [--small] [--seeds N] [NAME…]
// DATA/osm holds .osm or .osm.gz files, and DATA/README.md may have a table of their names and lane-km.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { importMap } from '../app/import/import-map';
import { findProblems } from '../app/problems/find-problems';
import { parseScene } from '../app/scene/read';
import type { Scene } from '../app/scene/types';
import { writeScene } from '../app/scene/write';
import { auditedRun } from '../tests/support/runs';

const SUMO_GAMES = '/usr/share/sumo/tools/game';
const SUMO_NETWORKS = { A10KW: 'A10KW/osm.net.xml', DRT: 'DRT/osm.net.xml', bs3d: 'bs3d/bs.net.xml' };
const VEHICLES = { perLaneKm: 4, least: 20 };
const SECONDS = 600;
const SMALL_LANE_KM = 30;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { small: { type: 'boolean' }, seeds: { type: 'string', default: '3' } },
});
const [folder, ...chosen] = positionals;
if (!folder) throw new Error('Usage: check-maps.ts DATA [--small] [--seeds N] [NAME…]');

function mapFiles(): [name: string, file: string][] {
  const osm = readdirSync(join(folder, 'osm'))
    .filter((file) => /\.osm(\.gz)?$/.test(file))
    .map((file): [string, string] => [file.split('.')[0], join(folder, 'osm', file)]);
  const sumo = Object.entries(SUMO_NETWORKS).map(([name, file]): [string, string] => [name, join(SUMO_GAMES, file)]);
  return [...osm, ...(options.small ? [] : sumo.filter(([, file]) => existsSync(file)))];
}

function listedLaneKm(name: string): number | undefined {
  const readme = join(folder, 'README.md');
  const rows = existsSync(readme) ? readFileSync(readme, 'utf8').split('\n') : [];
  const cells = rows.map((row) => row.split('|').map((cell) => cell.trim())).find((row) => row[1] === name);
  return Number(cells?.[3]) || undefined;
}

async function drives(scene: Scene, ambientVehicles: number, seed: number): Promise<boolean> {
  const { verdict, simulation } = await auditedRun(
    { ...scene, settings: { ...scene.settings, ambientVehicles, seed } },
    SECONDS,
  );
  const { arrived, removed } = simulation.totals;
  const passes = verdict.clean && removed === 0;
  console.log(
    `  ${passes ? 'ok  ' : 'FAIL'} seed ${seed}: ${ambientVehicles} vehicles, ${verdict.vehicleKm} km, ${arrived} arrived, ` +
      `${removed} removed, longest standstill ${verdict.longestStandstill} s`,
  );
  for (const example of verdict.examples) console.log(`       ${example}`);
  return passes;
}

async function passes(name: string, file: string): Promise<boolean> {
  const listed = listedLaneKm(name);
  if (options.small && listed && listed > SMALL_LANE_KM) return true;
  const bytes = readFileSync(file);
  const imported = await importMap([(file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()]);
  const { laneKm } = imported.report;
  if (options.small && laneKm > SMALL_LANE_KM) return true;
  const scene = parseScene(writeScene(imported.scene));
  const problems = findProblems(scene);
  const errors = problems.filter(({ severity }) => severity === 'error');
  const beside = listed ? ` (listed ${listed}: ${Math.round((100 * laneKm) / listed)}%)` : '';
  console.log(
    `${name}: ${laneKm} lane-km${beside}, ${errors.length} errors, ${problems.length - errors.length} warnings`,
  );
  for (const { message, position } of errors) console.log(`  FAIL ${message} At x=${position?.x}, z=${position?.z}`);
  let isSound = errors.length === 0;
  const vehicles = Math.max(VEHICLES.least, Math.round(VEHICLES.perLaneKm * laneKm));
  for (let seed = 1; seed <= Number(options.seeds); seed++) isSound = (await drives(scene, vehicles, seed)) && isSound;
  return isSound;
}

for (const [name, file] of mapFiles()) {
  if ((chosen.length === 0 || chosen.includes(name)) && !(await passes(name, file))) process.exitCode = 1;
}
