// The snapshot of the traffic that searches read.
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { toSteps } from '../../app/signals/plan';
import { delayOn, lossOn, ROUND_STEPS } from '../measures/lanes';
import { DRAW, uniform } from '../state/random';
import type { World } from '../state/state';
import type { LiveCosts } from './search';

const LIGHTS_STEPS = toSteps(1);
const LONGEST_DELAY_SECONDS = 1800;
/** Drivers mind a jam to different degrees, so they do not all turn away from it at the same moment. */
const AVERSION = { least: 0.5, range: 1 };

export const aversionOf = (seed: number): number => AVERSION.least + AVERSION.range * uniform(seed, DRAW.aversion);

export function refreshLiveCosts(world: World): void {
  const { routing, step } = world.state;
  if (step % LIGHTS_STEPS !== 0 || world.network.nodeIds.length === 0) return;
  routing.live = { delays: step % ROUND_STEPS === 0 ? delaysOf(world) : routing.live.delays, reds: redsOf(world) };
}

export const liveCostsOf = (world: World): LiveCosts => ({ delays: delaysOf(world), reds: redsOf(world) });

function redsOf({ state: { lights, step } }: World): Uint8Array {
  const { redAt } = lights;
  const reds = new Uint8Array(redAt.length);
  for (let light = 0; light < reds.length; light++) reds[light] = Number(step >= redAt[light]);
  return reds;
}

/** Time lost inside a junction counts against the lane that leads there. */
function delaysOf({ network: { lanes }, state: { measures }, router: { nodes }, scene }: World): Int32Array {
  const delays = new Int32Array(nodes);
  const scale = POINTS_PER_SECOND * scene.settings.routing.congestion;
  for (let node = 0; node < nodes; node++) {
    let loss = lossOn(measures, node);
    if (loss === 0) continue;
    const { next, length } = lanes[node];
    for (const { lane } of next) if (lane >= nodes) loss += lossOn(measures, lane);
    delays[node] = scale * Math.min(LONGEST_DELAY_SECONDS, delayOn(measures, node, length, loss));
  }
  return delays;
}
