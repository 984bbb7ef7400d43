// The snapshot of the traffic that searches read.
import { uniform } from '../../app/maths/random';
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { toSteps } from '../../app/signals/plan';
import { delayOn, lossOn, ROUND_STEPS } from '../measures/lanes';
import { withBlockSignals } from '../rail/holds';
import { DRAW } from '../state/random';
import type { World } from '../state/state';
import type { LiveCosts } from './search';

const LIGHTS_STEPS = toSteps(1);
const LONGEST_DELAY_SECONDS = 1800;
const CLOSED_POINTS = 2 * LONGEST_DELAY_SECONDS * POINTS_PER_SECOND;
/** With fewer nodes than this, a search is quick enough without supposing anything. */
const SMALL_NETWORK = 500;
const SAMPLES = 255;
/** A little over the median: on a busy grid that makes searches twice as quick, for routes about 1% dearer. */
const USUAL_QUANTILE = 0.65;
/** A city's traffic keeps to a few of its streets, so the usual one has no delay though every route has some. */
const CITY = { nodes: 5000, leastDelay: 0.05 };
/** Drivers mind a jam to different degrees, so they do not all turn away from it at the same moment. */
const AVERSION = { least: 0.5, range: 1 };

export const aversionOf = (seed: number): number => AVERSION.least + AVERSION.range * uniform(seed, DRAW.aversion);

export function refreshLiveCosts(world: World): void {
  const { routing, step } = world.state;
  if (step % LIGHTS_STEPS !== 0 || world.network.nodeIds.length === 0) return;
  routing.live = step % ROUND_STEPS === 0 ? liveCostsOf(world) : { ...routing.live, reds: redsOf(world) };
}

export function liveCostsOf(world: World): LiveCosts {
  const delays = delaysOf(world);
  return { delays, ...usualOf(world, delays), reds: redsOf(world) };
}

function usualOf({ router }: World, delays: Int32Array): Pick<LiveCosts, 'usualDelay' | 'usualPoints'> {
  if (router.nodes < SMALL_NETWORK || delays.every((delay) => delay === 0)) return { usualDelay: 0, usualPoints: 0 };
  const { end, points } = router.segmentsFor(0);
  const sample = Array.from({ length: end.length && SAMPLES }, (_, draw) => Math.floor(uniform(0, draw) * end.length));
  const usual = (of: (segment: number) => number) =>
    Float32Array.from(sample, of).sort()[Math.floor(USUAL_QUANTILE * SAMPLES)] ?? 0;
  const least = router.nodes < CITY.nodes ? 0 : CITY.leastDelay;
  const share = usual((segment) => delays[end[segment]] / points[segment]);
  return {
    usualDelay: Math.max(least, share),
    usualPoints: usual((segment) => delays[end[segment]]),
  };
}

function redsOf(world: World): Uint8Array {
  const { lights, step } = world.state;
  const { redAt } = lights;
  const reds = new Uint8Array(redAt.length);
  for (let light = 0; light < reds.length; light++) reds[light] = Number(step >= redAt[light]);
  return withBlockSignals(world, reds);
}

/** Time lost inside a junction counts against the lane that leads there. */
function delaysOf({ network: { lanes }, state: { measures, blockages }, router: { nodes }, scene }: World): Int32Array {
  const delays = new Int32Array(nodes);
  const scale = POINTS_PER_SECOND * scene.settings.routing.congestion;
  for (let node = 0; node < nodes; node++) {
    let loss = lossOn(measures, node);
    if (loss === 0) continue;
    const { next, length } = lanes[node];
    for (const { lane } of next) if (lane >= nodes) loss += lossOn(measures, lane);
    delays[node] = scale * Math.min(LONGEST_DELAY_SECONDS, delayOn(measures, node, length, loss));
  }
  for (const lane of blockages.shut) delays[lane] = CLOSED_POINTS;
  return delays;
}
