// One run of a scene. The editor and the command line both drive this class, and nothing else.
import type { Scene } from '../../app/scene/types';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { heedOrders, surveyBlockages } from '../blockages/survey';
import { runHeroes } from '../cast/heroes';
import { startTown } from '../citizens/population';
import { runCitizens } from '../citizens/step';
import { fireCue, runCues } from '../cues/run-cues';
import { decideAll } from '../driving/decide';
import { resolveGridlocks } from '../driving/gridlock';
import { moveAll } from '../driving/move';
import { changeLanes } from '../lane-changing/choose-lane';
import { measureLanes } from '../measures/lanes';
import type { Totals } from '../protocol/frame';
import { workBarriers } from '../rail/level-crossings';
import { liveCostsOf, refreshLiveCosts } from '../routing/live-costs';
import { serveRequests } from '../routing/requests';
import { inThisThread, type Searchers } from '../routing/searchers';
import { advanceSignals } from '../signals/lights';
import { runAmbient } from '../spawning/ambient';
import { runSpawners, spawnerState } from '../spawning/spawners';
import { copyState } from '../state/copy';
import { createState, deriveWorld, type State, type World } from '../state/state';
import { carryServices } from '../transit/carry-services';
import { runLines } from '../transit/run-lines';
import { runWalkers } from '../walking/walk';
import { applyEdit } from './apply-edit';

export interface Snapshot {
  scene: Scene;
  state: State;
}

export class Simulation {
  readonly world: World;

  /** Time starts below 0 by the scene's warm-up. */
  constructor(scene: Scene, searchers: Searchers = inThisThread) {
    const derived = deriveWorld(scene);
    const state = createState(derived.network, 0 - toSteps(scene.settings.warmUp));
    state.spawners = scene.spawners.map((spawner) => spawnerState(spawner, scene));
    this.world = { ...derived, searchers, state };
    state.routing.live = liveCostsOf(this.world);
    surveyBlockages(this.world);
    carryServices(this.world);
    startTown(this.world);
    runCues(this.world);
    this.spawn();
  }

  get time(): number {
    return this.world.state.step / STEPS_PER_SECOND;
  }

  get totals(): Totals {
    const { delay, ...counts } = this.world.state.totals;
    const vehicles = this.world.state.spawners.reduce((sum, { waiting }) => sum + waiting, counts.spawned);
    return { ...counts, meanDelay: vehicles ? delay / vehicles : 0 };
  }

  step(): void {
    const { world } = this;
    const { state } = world;
    heedOrders(world);
    changeLanes(world);
    decideAll(world);
    moveAll(world);
    state.step++;
    advanceSignals(world);
    workBarriers(world);
    resolveGridlocks(world);
    measureLanes(world);
    refreshLiveCosts(world);
    serveRequests(world);
    if (state.step === 0) {
      const { active } = state.totals;
      state.removals = [];
      state.citizens.trips = { walk: 0, car: 0, transit: 0 };
      state.removalSpots.clear();
      Object.assign(state.totals, { spawned: active, arrived: 0, removed: 0, vehicleUpdates: 0, delay: 0 });
    }
    runCues(world);
    // What is added while the senders run is left for them to hear of in the next step.
    const { halted, lost } = state.errands;
    const [heardHalted, heardLost] = [halted.length, lost.length];
    this.spawn();
    if (heardHalted > 0) halted.splice(0, heardHalted);
    if (heardLost > 0) lost.splice(0, heardLost);
  }

  /** Takes effect at once, on the vehicles already out. */
  edit(scene: Scene): void {
    applyEdit(this.world, scene);
  }

  /** At once, or as the warm-up ends. */
  fire(cueId: string): void {
    fireCue(this.world, cueId);
  }

  snapshot(): Snapshot {
    return { scene: this.world.scene, state: copyState(this.world.state) };
  }

  restore({ scene, state }: Snapshot): void {
    const { world } = this;
    if (scene !== world.scene) Object.assign(world, deriveWorld(scene, world));
    world.state = copyState(state);
  }

  private spawn(): void {
    if (this.world.network.buriedLane === undefined) {
      runHeroes(this.world);
      runSpawners(this.world);
      runAmbient(this.world);
    }
    runWalkers(this.world);
    runLines(this.world);
    runCitizens(this.world);
  }
}
