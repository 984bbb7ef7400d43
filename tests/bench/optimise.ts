// The command, timed, on a corridor with uneven demand and even splits. Plans are judged on seeds that it did not see.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { retime } from '../../app/edits/retime';
import { readScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { meanOf } from '../../sim/compare/paired';
import { surveyOf } from '../../sim/jobs/optimise/judge';
import { sitesOf, timed } from '../../sim/jobs/optimise/sites';
import { streamsOf } from '../../sim/jobs/optimise/streams';
import { websterCycle, websterTiming } from '../../sim/jobs/optimise/webster';
import { runTrial } from '../../sim/jobs/trial';
import { PROJECT, temporaryFolder } from '../e2e/support/editor';
import { unevenCorridor } from '../support/corridor';
import type { Row } from './measure';

const SEEDS = [101, 102, 103, 104, 105, 106];
const runs = (scene) => SEEDS.map((seed) => runTrial({ scene, seed, seconds: 900, bySignal: true }));
const delayOf = (scene) => meanOf(runs(scene).map(({ meanDelay }) => meanDelay));

function optimised(scene) {
  const folder = temporaryFolder();
  const file = join(folder, 'corridor.scene.json');
  writeFileSync(file, writeScene(scene));
  const start = performance.now();
  execFileSync(process.execPath, [
    join(PROJECT, 'out/cli/greenwave.js'),
    'optimize',
    file,
    '-o',
    file,
    '--threads',
    '2',
  ]);
  const result = { seconds: (performance.now() - start) / 1000, scene: readScene(readFileSync(file)) };
  rmSync(folder, { recursive: true });
  return result;
}

/** With no offsets: each signal on its own cycle, and all on the longest of those. */
function websterPlans(scene) {
  const sites = sitesOf(scene);
  const streams = streamsOf(sites, surveyOf(runs(scene)));
  const longest = Math.max(...sites.map((site, at) => websterCycle(site, streams[at])));
  const retimings = (cycle) =>
    sites.map((site, at) => ({ id: site.id, after: timed(site.signal, websterTiming(site, streams[at], cycle)) }));
  return [undefined, longest].map((cycle) => retime(scene, retimings(cycle)));
}

export function benchOptimise(): Row[] {
  const corridor = unevenCorridor();
  const first = optimised(corridor);
  const second = optimised({ ...first.scene, settings: { ...corridor.settings, seed: 2 } });
  const [before, own, common, ours, again] = [corridor, ...websterPlans(corridor), first.scene, second.scene].map(
    delayOf,
  );
  return [
    { what: 'Mean delay on five junctions with even splits', value: before, unit: 's', target: '' },
    { what: "  with Webster's plan, each on its own cycle", value: own, unit: 's', target: '' },
    { what: "  with Webster's plan, all on one cycle", value: common, unit: 's', target: '' },
    { what: '  optimised', value: ours, unit: 's', target: "under Webster's" },
    { what: '  optimised again, from another seed', value: again, unit: 's', target: 'no more' },
    { what: 'Cut in mean delay', value: 100 * (1 - ours / before), unit: '%', target: 'at least 30' },
    { what: 'greenwave optimize, on two threads', value: first.seconds, unit: 's', target: 'at most 30' },
  ];
}
