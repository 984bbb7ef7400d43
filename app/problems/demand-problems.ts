// Where more traffic must pass a place than can, the queue never stops growing.
import type { LaneNetwork } from '../network/types';
import { LIMITS } from '../scene/limits';
import type { Scene, Spawner } from '../scene/types';
import { bottlenecksOf } from './bottlenecks';
import { refTo, settingFix, type Setting } from './fix';
import { loadsOf, totalOf } from './flows';
import { quoted } from './lane-owner';
import { warning, type Problem } from './problem';

/** Capacities are good to about a tenth. The fix leaves room for uneven arrivals. */
const [TOLERATED_LOAD, FIXED_LOAD] = [1.1, 0.8];

const rounded = (rate: number) => Number(rate.toFixed(rate < 10 ? 1 : 0));

/** Each spawner is listed once, with the worst of its bottlenecks. */
export function* overloads(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const overloaded = loadsOf(scene, network).flatMap((load) => {
    const [asked, spawners] = [totalOf(load.flows), load.flows.map(({ spawner }) => spawner)];
    return bottlenecksOf(scene, network, load)
      .filter(({ capacity }) => capacity > 0 && asked > TOLERATED_LOAD * capacity)
      .map((bottleneck) => ({ ...bottleneck, asked, spawners }));
  });
  overloaded.sort((a, b) => b.asked / b.capacity - a.asked / a.capacity);
  const reported = new Set<Spawner>();
  for (const { spawners, asked, capacity, position, name } of overloaded) {
    if (spawners.some((spawner) => reported.has(spawner))) continue;
    for (const spawner of spawners) reported.add(spawner);
    const who = `${quoted(spawners[0])} ${spawners.length > 1 ? `and ${spawners.length - 1} more send` : 'sends'}`;
    const message = `${who} ${rounded(asked)} vehicles a minute to ${name()}, which passes about ${rounded(capacity)}.`;
    const settings = spawners.map((spawner) => slowed(spawner, asked / (FIXED_LOAD * capacity)));
    const fix = settingFix(scene, `Send ${rounded(FIXED_LOAD * capacity)} a Minute`, ...settings);
    const objects = settings.map(([ref]) => ref);
    yield warning('over-capacity', message, objects, position, fix);
  }
}

function slowed(spawner: Spawner, factor: number): Setting<'spawners'> {
  const stretched = (seconds: number) => Math.min(LIMITS.interval.max, Math.round(100 * seconds * factor) / 100);
  const { min, max } = spawner.interval;
  return [refTo('spawners', spawner), { interval: { min: stretched(min), max: stretched(max) } }];
}
