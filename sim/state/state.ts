import { marksOf, type Marks } from '../../app/cast/marks';
import { compileScene } from '../../app/network/compile';
import type { KerbSpot } from '../../app/network/kerb-spots';
import type { LaneNetwork } from '../../app/network/types';
import type { Scene } from '../../app/scene/types';
import { createBlockages } from '../blockages/state';
import { createCast } from '../cast/state';
import { createCitizens } from '../citizens/state';
import { createCues } from '../cues/state';
import { createFocus } from '../focus/state';
import { createMeasures } from '../measures/lanes';
import type { RemovalSpot } from '../measures/removals';
import type { Removal } from '../protocol/frame';
import type { Train } from '../rail/holds';
import { createBarriers } from '../rail/level-crossings';
import type { Batch } from '../routing/requests';
import { Router } from '../routing/router';
import type { LiveCosts } from '../routing/search';
import type { Searchers } from '../routing/searchers';
import { startSignal } from '../signals/controller';
import { lightsOf } from '../signals/lights';
import type { SpawnerState } from '../spawning/spawners';
import { createTransit } from '../transit/state';
import { createWalking } from '../walking/walkers';
import { laneTableOf, type LaneTable } from './lane-table';
import { createLedger } from './ledger';
import { NONE } from './table';
import { createVehicles } from './vehicles';

/** All that changes as time passes. It is plain data, so a structured clone of it is a snapshot. */
export type State = ReturnType<typeof createState>;

/** What each part of a step works on. */
export interface World {
  scene: Scene;
  network: LaneNetwork;
  laneTable: LaneTable;
  marks: Marks;
  router: Router;
  searchers: Searchers;
  state: State;
}

/** The part of a world that follows from its scene. `before` only saves work. */
export function deriveWorld(scene: Scene, before?: World): Omit<World, 'state' | 'searchers'> {
  const network = compileScene(scene);
  return {
    scene,
    network,
    laneTable: laneTableOf(network, before),
    marks: marksOf(scene, network.lanes),
    router: new Router(scene, network, before?.router),
  };
}

export function createState(network: LaneNetwork, step: number) {
  const signals = network.signals.map((plan) => startSignal(plan, step));
  return {
    /** Negative during the warm-up. */
    step,
    lastId: 0,
    lastTicket: 0,
    vehicles: createVehicles(),
    places: createPlaces(network),
    measures: createMeasures(network.lanes.length),
    routing: {
      /** By vehicle. A route is replaced, never changed. */
      routes: [] as (Int32Array | undefined)[],
      live: { delays: new Int32Array(), usualDelay: 0, usualPoints: 0, reds: new Uint8Array() } as LiveCosts,
      /** Vehicles whose searches have yet to begin, and the searches that have. */
      queue: [] as number[],
      batches: [] as Batch[],
    },
    errands: {
      /** By vehicle, the spots of which it is to halt at one. */
      halts: [] as (KerbSpot[] | undefined)[],
      halted: [] as number[],
      lost: [] as { sender: number; owner: number }[],
    },
    walking: createWalking(),
    transit: createTransit(),
    citizens: createCitizens(),
    signals,
    lights: lightsOf(signals, network.signals),
    barriers: createBarriers(),
    blockages: createBlockages(),
    cast: createCast(),
    cues: createCues(),
    spawners: [] as SpawnerState[],
    ambient: { alive: 0, target: 0, toScatter: 0, draws: 0 },
    focus: createFocus(),
    removals: [] as Removal[],
    removalSpots: new Map<string, RemovalSpot>(),
    totals: { spawned: 0, arrived: 0, active: 0, removed: 0, vehicleUpdates: 0, delay: 0 },
  };
}

/** The part of the state that is indexed by the network, and so is built again when that changes. */
export function createPlaces({ lanes, gates, ringLengths }: LaneNetwork) {
  return {
    /** A vehicle visits a lane from when its nose enters until its tail leaves. */
    visits: createLedger(lanes.length),
    claims: createLedger(gates.length),
    /** By gate: when a driver last found no room there, and which. */
    refusedAt: new Float64Array(gates.length).fill(-Infinity),
    refused: new Int32Array(gates.length),
    /** By lane: the visit at which the last search of it from a lane alongside ended, where the next one starts. */
    searchHints: new Int32Array(lanes.length).fill(NONE),
    /** By vehicle, the track that each train holds; and by lane, the train that holds it. */
    trains: new Map<number, Train>(),
    holders: new Map<number, number>(),
    /** By ring: the metres that its vehicles would take up standing. */
    ringLoads: new Float64Array(ringLengths.length),
  };
}
