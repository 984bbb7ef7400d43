// Signals for the editor: the timing of the few that it asks for, and the lights of those in view as they change.
import type { Gate, LaneNetwork } from '../../app/network/types';
import { findById } from '../../app/scene/lookup';
import type { Point } from '../../app/scene/types';
import type { SignalPlan } from '../../app/signals/plan';
import { STEP_SECONDS, type LightChanges, type SignalReport } from '../protocol/frame';
import type { ViewPlanes } from '../protocol/messages';
import { colourOf } from '../signals/lights';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { isInView } from './view';

/** From the middle of the largest crossing to its corner. */
const SIGNAL_REACH = 150;
const UNSENT = 255;
const UNKNOWN = -2;

const lightCount = ({ arms }: SignalPlan) => arms.length * arms.length;

export class LightsSent {
  private plans: SignalPlan[] = [];
  private positions: Point[] = [];
  private sent = new Uint8Array();

  changes(world: World, view: ViewPlanes | undefined): LightChanges {
    if (this.plans !== world.network.signals) this.startAfresh(world);
    const { plans, positions, sent } = this;
    const changed = plans.filter((plan, index) => {
      if (view && !isInView(view, positions[index], SIGNAL_REACH)) return false;
      let differs = false;
      for (let light = plan.firstLight, end = light + lightCount(plan); light < end; light++) {
        const colour = colourOf(world, light);
        differs ||= colour !== sent[light];
        sent[light] = colour;
      }
      return differs;
    });
    let total = 0;
    const ends = Uint32Array.from(changed, (plan) => (total += lightCount(plan)));
    const lights = new Uint8Array(total);
    let at = 0;
    for (const plan of changed) {
      for (let movement = 0; movement < lightCount(plan); movement++) lights[at++] = sent[plan.firstLight + movement];
    }
    return { signalIds: changed.map(({ id }) => id), ends, lights };
  }

  private startAfresh({ scene, network, state }: World): void {
    this.plans = network.signals;
    this.positions = this.plans.map(({ id }) => (findById(scene.crossings, id) ?? findById(scene.nodes, id))!.position);
    this.sent = new Uint8Array(state.lights.redAt.length).fill(UNSENT);
  }
}

export function reportSignals(world: World, signalIds: string[]): SignalReport[] {
  if (signalIds.length === 0) return [];
  const { network, state } = world;
  const { indexOf } = lookupsOf(network);
  const queued = queuesByLight(world);
  return signalIds.flatMap((signalId) => {
    const index = indexOf.get(signalId);
    if (index === undefined) return [];
    const { phase, stage, endsAt, greens } = state.signals[index];
    const { firstLight } = network.signals[index];
    return {
      signalId,
      phase,
      stage,
      remaining: (endsAt - state.step) * STEP_SECONDS,
      lights: Uint8Array.from(greens, (_, movement) => colourOf(world, firstLight + movement)),
      queued: greens.reduce((sum, _, movement) => sum + queued[firstLight + movement], 0),
    };
  });
}

const lookups = new WeakMap<LaneNetwork, { indexOf: Map<string, number>; lightOfGate: Int32Array }>();

function lookupsOf(network: LaneNetwork) {
  if (!lookups.has(network)) {
    const indexOf = new Map(network.signals.map(({ id }, index) => [id, index]));
    lookups.set(network, { indexOf, lightOfGate: new Int32Array(network.gates.length).fill(UNKNOWN) });
  }
  return lookups.get(network)!;
}

function queuesByLight({ network, state: { vehicles, lights } }: World): Uint16Array {
  const { lightOfGate } = lookupsOf(network);
  const queued = new Uint16Array(lights.redAt.length);
  for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
    const gate = vehicles.nextGate[vehicle];
    if (vehicles.id[vehicle] === 0 || vehicles.standingSteps[vehicle] < 2 || gate === NONE) continue;
    if (lightOfGate[gate] === UNKNOWN) lightOfGate[gate] = lightNear(network, network.gates[gate]);
    if (lightOfGate[gate] !== NONE) queued[lightOfGate[gate]]++;
  }
  return queued;
}

/** A bus's swing can put another gate just before the stop line. */
function lightNear({ lanes }: LaneNetwork, gate: Gate): number {
  const { gates, next, length } = lanes[gate.lane];
  const onward = gate.end > length - 1 && next.length > 0 ? lanes[next[0].lane].gates.slice(0, 1) : [];
  const near = [gate, ...gates.filter(({ line }) => line >= gate.line && line < gate.end), ...onward];
  return near.flatMap(({ lights }) => lights).at(0)?.light ?? NONE;
}
