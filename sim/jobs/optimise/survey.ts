// Watches a run for what timing a signal needs to know: who wants each light, how long they wait for it, and which
// light they come to next. It only ever reads the run.
import { STEPS_PER_SECOND } from '../../../app/signals/plan';
import { lanesAhead } from '../../run/walk-route';
import { noseOf } from '../../state/nose';
import type { World } from '../../state/state';
import { grown, NONE } from '../../state/table';

/** Often enough to see every vehicle inside the smallest crossing. */
const SAMPLE_STEPS = 4;
const SAMPLE_SECONDS = SAMPLE_STEPS / STEPS_PER_SECOND;
const SHORTEST_SPAN = 60;

/** Vehicles that passed one light and then another, and the seconds that they would have taken in all, unhindered. */
export interface Link {
  from: number;
  to: number;
  vehicles: number;
  seconds: number;
}

/** The arrays are by light. */
export interface Survey {
  /** Vehicles a second that want it, whether or not they get as far. */
  demand: Float64Array;
  /** Those that passed it or are held up on their way to it, and the seconds that they lost since the light before. */
  vehicles: Float64Array;
  lost: Float64Array;
  links: Link[];
}

export class Surveyor {
  private readonly lights: number;
  private readonly vehicles: Float64Array;
  private readonly lost: Float64Array;
  private readonly links = new Map<number, Link>();
  /** By spawner, how many of its vehicles want each light. */
  private readonly wanted = new Map<number, Map<number, number>>();
  private readonly busy = { from: Infinity, to: -Infinity };
  /** By slot: the last light passed, the odometer and the time there, and the seconds lost since. */
  private readonly last = {
    id: new Float64Array(),
    light: new Float64Array(),
    line: new Float64Array(),
    time: new Float64Array(),
    lost: new Float64Array(),
    lostInside: new Float64Array(),
  };

  constructor(private readonly world: World) {
    this.lights = world.state.lights.redAt.length;
    this.vehicles = new Float64Array(this.lights);
    this.lost = new Float64Array(this.lights);
  }

  afterStep(): void {
    const { step, vehicles, totals } = this.world.state;
    if (step % SAMPLE_STEPS !== 0 || totals.active === 0) return;
    const { last, busy } = this;
    busy.to = step / STEPS_PER_SECOND;
    busy.from = Math.min(busy.from, busy.to);
    if (last.id.length < vehicles.top) {
      for (const key of Object.keys(last) as (keyof typeof last)[]) last[key] = grown(last[key], vehicles.capacity);
    }
    for (let vehicle = 0; vehicle < vehicles.top; vehicle++) if (vehicles.id[vehicle] !== 0) this.sample(vehicle);
  }

  finish(): Survey {
    const { vehicles, spawners } = this.world.state;
    for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
      if (vehicles.id[vehicle] !== 0 && vehicles.id[vehicle] === this.last.id[vehicle]) this.countUnserved(vehicle);
    }
    const demand = new Float64Array(this.lights);
    const span = Math.max(SHORTEST_SPAN, this.busy.to - this.busy.from);
    for (const [spawner, counts] of this.wanted) {
      // Those who found no room to set out would have gone the same ways.
      const weight = spawner >= 0 ? spawners[spawner].due / spawners[spawner].spawned : 1;
      for (const [light, count] of counts) demand[light] += (count * weight) / span;
    }
    return { demand, vehicles: this.vehicles, lost: this.lost, links: [...this.links.values()] };
  }

  private sample(vehicle: number): void {
    const { last } = this;
    const { vehicles, places } = this.world.state;
    const { entries, oldest } = places.claims;
    if (last.id[vehicle] !== vehicles.id[vehicle]) this.meet(vehicle);
    let isInside = false;
    for (let claim = oldest[vehicle]; claim !== NONE; claim = entries.later[claim]) {
      if (entries.light[claim] === NONE || entries.line[claim] >= vehicles.odometer[vehicle]) continue;
      if (entries.line[claim] > last.line[vehicle]) this.pass(vehicle, entries.light[claim], entries.line[claim]);
      isInside = true;
    }
    if (!vehicles.isDelayed[vehicle]) return;
    const lost = SAMPLE_SECONDS * Math.max(0, 1 - vehicles.speed[vehicle] / vehicles.freeSpeed[vehicle]);
    if (!isInside) last.lost[vehicle] += lost;
    else {
      this.lost[last.light[vehicle]] += lost;
      last.lostInside[vehicle] += lost;
    }
  }

  private meet(vehicle: number): void {
    const { scene, state } = this.world;
    const { last } = this;
    const spawner = state.vehicles.spawner[vehicle];
    last.id[vehicle] = state.vehicles.id[vehicle];
    last.light[vehicle] = NONE;
    last.line[vehicle] = -Infinity;
    last.lost[vehicle] = 0;
    if (spawner < 0) return;
    // It has waited for room about as long as the backlog behind it took to build up.
    const { min, max } = scene.spawners[spawner].interval;
    last.lost[vehicle] = (state.spawners[spawner].waiting * (min + max)) / 2 / scene.settings.trafficScale;
  }

  private pass(vehicle: number, light: number, line: number): void {
    const { last } = this;
    const time = this.busy.to;
    const from = last.light[vehicle];
    if (from !== NONE) {
      const key = from * this.lights + light;
      if (!this.links.has(key)) this.links.set(key, { from, to: light, vehicles: 0, seconds: 0 });
      const link = this.links.get(key)!;
      link.vehicles++;
      link.seconds += Math.max(0, time - last.time[vehicle] - last.lost[vehicle] - last.lostInside[vehicle]);
    }
    this.noteWait(vehicle, light);
    this.noteWanted(vehicle, light);
    last.light[vehicle] = light;
    last.line[vehicle] = line;
    last.time[vehicle] = time;
    last.lost[vehicle] = last.lostInside[vehicle] = 0;
  }

  /** A spawner's vehicle wants all the lights ahead. Others were out from the start, so only their queues are extra. */
  private countUnserved(vehicle: number): void {
    const { network, state } = this.world;
    const { spawner, nextLight, isDelayed } = state.vehicles;
    const isHeld = isDelayed[vehicle] === 1 && nextLight[vehicle] !== NONE;
    if (spawner[vehicle] < 0) {
      if (!isHeld) return;
      this.noteWait(vehicle, nextLight[vehicle]);
      return this.noteWanted(vehicle, nextLight[vehicle]);
    }
    const nose = noseOf(state, vehicle);
    const lanes = lanesAhead(this.world, vehicle);
    const lights = lanes.flatMap((lane, hop) =>
      network.lanes[lane].gates
        .filter(({ line }) => hop > 0 || line >= nose)
        .flatMap((gate) => gate.lights.find(({ lastLane }) => lanes.includes(lastLane, hop))?.light ?? []),
    );
    if (lights.length > 0 && isDelayed[vehicle]) this.noteWait(vehicle, lights[0]);
    for (const light of lights) this.noteWanted(vehicle, light);
  }

  private noteWait(vehicle: number, light: number): void {
    this.vehicles[light]++;
    this.lost[light] += this.last.lost[vehicle];
  }

  private noteWanted(vehicle: number, light: number): void {
    const spawner = this.world.state.vehicles.spawner[vehicle];
    if (!this.wanted.has(spawner)) this.wanted.set(spawner, new Map());
    const counts = this.wanted.get(spawner)!;
    counts.set(light, (counts.get(light) ?? 0) + 1);
  }
}

/** Several runs as one. */
export function poolSurveys(surveys: Survey[]): Survey {
  const total = (key: 'demand' | 'vehicles' | 'lost') =>
    surveys[0][key].map((_, light) => surveys.reduce((sum, survey) => sum + survey[key][light], 0));
  return {
    demand: total('demand').map((demand) => demand / surveys.length),
    vehicles: total('vehicles'),
    lost: total('lost'),
    links: surveys.flatMap(({ links }) => links),
  };
}
