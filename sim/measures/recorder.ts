// Keeps the running totals that charts are drawn from, by simulated time. When the history is full every other moment
// is dropped, which loses nothing of a total, so a run of any length fits.
import type { LaneNetwork } from '../../app/network/types';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { MODES } from '../protocol/city';
import { TOTALS, type History, type Total } from '../protocol/readings';
import type { World } from '../state/state';
import { grown } from '../state/table';
import { isInScope, scopeOf, type Scope } from './scope';

export const MOST_MOMENTS = 600;

export class Recorder {
  readonly history = Object.fromEntries(TOTALS.map((total) => [total, [] as number[]])) as History;
  private readonly totals = Object.fromEntries(TOTALS.map((total) => [total, 0])) as Record<Total, number>;
  private readonly firstStep: number;
  private lastStep: number;
  private stepsApart = STEPS_PER_SECOND;
  private scoped: { scene: Scene; network: LaneNetwork; scope: Scope } | undefined;
  /** By slot: the id of the vehicle there, while it is in the selection. */
  private inside = new Float64Array();

  /** With no `objects`, it records the whole scene. */
  constructor(
    world: World,
    private readonly objects?: ObjectRef[],
  ) {
    this.firstStep = this.lastStep = world.state.step;
    this.countPassed(world);
    this.keepMoment(world);
  }

  afterStep(world: World): void {
    // A rewound run is repeating what has been recorded.
    if (world.state.step <= this.lastStep) return;
    this.lastStep = world.state.step;
    const steps = world.state.step - this.firstStep;
    this.countPassed(world);
    if (steps % STEPS_PER_SECOND === 0) this.sampleSecond(world);
    if (steps % this.stepsApart === 0) this.keepMoment(world);
  }

  covers({ state: { step } }: World): boolean {
    return step >= this.firstStep && step <= this.lastStep;
  }

  historyUntil({ state }: World): History {
    const moments = this.history.time.findLastIndex((time) => time <= state.step / STEPS_PER_SECOND) + 1;
    return Object.fromEntries(TOTALS.map((total) => [total, this.history[total].slice(0, moments)])) as History;
  }

  /** For a rewound run that now goes another way. Its totals are taken from between the moments on either side. */
  cutAfter(world: World): void {
    const { history, totals } = this;
    const { step } = world.state;
    if (step >= this.lastStep) return;
    const kept = this.historyUntil(world);
    const last = kept.time.length - 1;
    const nextTime = history.time[last + 1] ?? this.lastStep / STEPS_PER_SECOND;
    const share = (step / STEPS_PER_SECOND - kept.time[last]) / (nextTime - kept.time[last]);
    for (const total of TOTALS) {
      const [before, after] = [kept[total][last], history[total][last + 1] ?? totals[total]];
      totals[total] = before + share * (after - before);
    }
    Object.assign(history, kept);
    this.lastStep = step;
    // Those who were inside belong to the future that has been dropped.
    this.inside.fill(0);
    if (this.objects) this.countPassed(world);
  }

  scopeIn(world: World): Scope | undefined {
    const { scene, network } = world;
    if (this.objects && (this.scoped?.scene !== scene || this.scoped.network !== network)) {
      this.scoped = { scene, network, scope: scopeOf(world, this.objects) };
    }
    return this.scoped?.scope;
  }

  private countPassed(world: World): void {
    const { vehicles, totals } = world.state;
    const scope = this.scopeIn(world);
    if (!scope) {
      this.totals.passed = totals.arrived;
      return;
    }
    if (this.inside.length < vehicles.top) this.inside = grown(this.inside, vehicles.capacity);
    const { inside } = this;
    for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
      const id = vehicles.id[vehicle] !== 0 && isInScope(scope, world, vehicle) ? vehicles.id[vehicle] : 0;
      if (inside[vehicle] !== 0 && inside[vehicle] !== id) this.totals.passed++;
      inside[vehicle] = id;
    }
  }

  private sampleSecond({ state: { vehicles } }: World): void {
    const { speed, freeSpeed, isDelayed } = vehicles;
    const counted = this.objects ? this.inside : vehicles.id;
    for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
      if (counted[vehicle] === 0) continue;
      this.totals.vehicleSeconds++;
      if (isDelayed[vehicle]) this.totals.lostSeconds += Math.max(0, 1 - speed[vehicle] / freeSpeed[vehicle]);
    }
  }

  private keepMoment({ state }: World): void {
    const { history, totals } = this;
    totals.time = state.step / STEPS_PER_SECOND;
    for (const mode of MODES) totals[`${mode}Trips`] = state.citizens.trips[mode];
    totals.rides = state.transit.rides;
    for (const total of TOTALS) history[total].push(totals[total]);
    if (history.time.length <= MOST_MOMENTS) return;
    for (const total of TOTALS) history[total] = history[total].filter((_, moment) => moment % 2 === 0);
    this.stepsApart *= 2;
  }
}
