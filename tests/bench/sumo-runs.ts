// SUMO's side of the benchmark: its networks, its trips, and its programs' CPU times.
import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../e2e/support/editor';
import { dice } from '../support/random-scenes';

/** Roads that a trip in a town passes on its way, so that as many vehicles are out at the end as at the start. */
const TOWN_STOPS = 3;
/** The streets that our import keeps, built as SUMO's manual recommends for OpenStreetMap. */
const OSM_OPTIONS = [
  '--keep-edges.by-vclass passenger --remove-edges.by-type highway.service,highway.track --keep-edges.components 1',
  '--geometry.remove --ramps.guess --junctions.join --tls.guess-signals --tls.discard-simple --tls.join',
].join(' ');

/** Undefined where SUMO is not installed. */
export function withSumo(measure: (sumo: Sumo) => number): number | undefined {
  if (spawnSync('sumo', ['--version']).error) return undefined;
  const folder = temporaryFolder();
  try {
    return measure(new Sumo(folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

class Sumo {
  constructor(private readonly folder: string) {}

  buildGrid(size: number): this {
    const options = '--grid.length 200 -L 2 -S 13.89 --default-junction-type traffic_light --no-turnarounds';
    this.run(`netgenerate --grid --grid.number ${size} ${options} -o net.xml`);
    return this;
  }

  importMap(file: string): this {
    copyFileSync(file, join(this.folder, 'map.osm.gz'));
    this.run(`netconvert --osm-files map.osm.gz ${OSM_OPTIONS} -o net.xml`);
    return this;
  }

  /** Between random roads. Returns the CPU seconds. */
  routeTrips(trips: number, stops = 0, options = ''): number {
    const edges = this.find('net.xml', /<edge id="([^:"]+)"/g);
    const { pick } = dice(1);
    const via = () => (stops ? `via="${Array.from({ length: stops }, () => pick(edges)).join(' ')}"` : '');
    const placed = 'depart="0" departPos="random_free" departLane="best"';
    const lines = Array.from(
      { length: trips },
      (_, id) => `<trip id="${id}" from="${pick(edges)}" to="${pick(edges)}" ${via()} ${placed}/>`,
    );
    writeFileSync(join(this.folder, 'trips.xml'), `<routes>${lines.join('\n')}</routes>`);
    return this.run(`duarouter -n net.xml -r trips.xml -o routes.xml --routing-algorithm astar ${options}`);
  }

  /** Some roads at a map's edge lead nowhere, so more trips are drawn, and the first that can be driven are kept. */
  routeTownTrips(trips: number): this {
    this.routeTrips(3 * trips, TOWN_STOPS, '--ignore-errors');
    const kept = this.find('routes.xml', /(<vehicle .*?<\/vehicle>)/gs).slice(0, trips);
    if (kept.length < trips) throw new Error(`Only ${kept.length} of SUMO's trips can be driven`);
    writeFileSync(join(this.folder, 'routes.xml'), `<routes>${kept.join('\n')}</routes>`);
    return this;
  }

  /** Vehicle updates a CPU second between two simulated times, at our length of step. Loading is left out. */
  updateRate(from: number, to: number): number {
    const [short, long] = [from, to].map((end) => {
      const options = `--step-length 0.1 --end ${end} --no-step-log --summary-output steps.xml`;
      const seconds = this.run(`sumo -n net.xml -r routes.xml ${options}`);
      return { seconds, updates: this.find('steps.xml', /running="(\d+)"/g).reduce((sum, out) => sum + +out, 0) };
    });
    return (long.updates - short.updates) / (long.seconds - short.seconds);
  }

  private find(file: string, pattern: RegExp): string[] {
    return [...readFileSync(join(this.folder, file), 'utf8').matchAll(pattern)].map(([, found]) => found);
  }

  /** Returns its CPU seconds. */
  private run(line: string): number {
    const timed = `TIMEFORMAT='%U %S'; time ${line} --xml-validation never --no-warnings >log.txt 2>&1`;
    const { status, stderr } = spawnSync('bash', ['-c', timed], { cwd: this.folder, encoding: 'utf8' });
    if (status !== 0) throw new Error(`${line} failed: ${readFileSync(join(this.folder, 'log.txt'), 'utf8')}`);
    return stderr.split(' ').reduce((sum, seconds) => sum + Number(seconds), 0);
  }
}
