import { hash, streamFor, uniform } from '../../app/maths/random';
import { spawnsPedestrians } from '../../app/scene/pedestrians';
import { effectiveMix } from '../../app/scene/rates';
import type { MixEntry, Scene, Spawner } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { isRingFull } from '../driving/rings';
import { STEP_SECONDS } from '../protocol/frame';
import { DRAW, pickWeighted } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { spawnWalker } from '../walking/spawn';
import { isRunning } from './orders';
import { tryToPlace } from './placement';
import { isFresh, planStart, type Start } from './start';

/** The achieved rate is taken over this many of the latest spawns. */
const RATE_WINDOW = 16;
/** More routes than this would stall a step; the rest of the spawns wait for the next. */
const MOST_SEARCHES = 32;
const ROUNDING = 1e-9;

export type TypeChoices = { type: number; weight: number }[];

export interface SpawnerState {
  stream: number;
  mix: TypeChoices;
  isOnFoot: boolean;
  /** Spawns that have fallen due, and how many of them still wait for room. */
  due: number;
  waiting: number;
  spawned: number;
  alive: number;
  /** Steps since the last spawn fell due, sped up by the traffic scale. */
  progress: number;
  lastSpawnAt: number;
  recentSpawns: number[];
  /** How the next vehicle sets out, kept while it waits for room. */
  start: Start | undefined;
  /** From cues: the last start or stop, what its rate is multiplied by, and single spawns that have yet to find room. */
  order: { runs: boolean; time: number } | undefined;
  rate: number;
  cued: number;
}

export function typeChoices(mix: MixEntry[], scene: Scene, on?: string): TypeChoices {
  return effectiveMix(mix, scene, on).map(({ type, weight }) => ({
    type: scene.vehicleTypes.findIndex(({ id }) => id === type),
    weight,
  }));
}

/** A spawner's state under a scene, carried on from `before` if it was already running. */
export function spawnerState(spawner: Spawner, scene: Scene, before?: SpawnerState): SpawnerState {
  return {
    due: 0,
    waiting: 0,
    spawned: 0,
    alive: 0,
    progress: Infinity,
    lastSpawnAt: -Infinity,
    recentSpawns: [],
    order: undefined,
    rate: 1,
    cued: 0,
    ...before,
    start: undefined,
    isOnFoot: spawnsPedestrians(scene, spawner),
    stream: streamFor(scene.settings.seed, spawner.id),
    mix: typeChoices(spawner.vehicles, scene, spawner.on),
  };
}

/** Vehicles a minute. */
export function achievedRate({ recentSpawns }: SpawnerState, { interval }: Spawner, scale: number, step: number) {
  if (recentSpawns.length === 0) return undefined;
  const overdue = step - (scale ? (interval.max * STEPS_PER_SECOND) / scale : 0);
  const steps = Math.max(recentSpawns.at(-1)!, overdue) - recentSpawns[0];
  return steps > 0 ? (60 * STEPS_PER_SECOND * (recentSpawns.length - 1)) / steps : undefined;
}

export function runSpawners(world: World): void {
  const { scene, state } = world;
  const ready: number[] = [];
  for (let index = 0; index < state.spawners.length; index++) {
    const spawner = scene.spawners[index];
    const own = state.spawners[index];
    const scale = scene.settings.trafficScale * own.rate;
    const isBacklog = own.waiting > 0;
    if (scale > 0) {
      state.totals.delay += own.waiting * STEP_SECONDS;
      fallDue(world, spawner, own, scale);
    }
    // There is always room on foot, so a spawn that has nowhere to go is dropped.
    for (; own.isOnFoot && own.waiting + own.cued > 0; takeNext(own))
      if (spawnWalker(world, index)) noteSpawn(own, state.step);
    if (own.cued > 0) ready.push(index);
    if (own.cued > 0 || scale === 0 || own.waiting === 0 || own.alive >= (spawner.maxAlive ?? Infinity)) continue;
    // A spawn on time may be a part of a step early, or odd intervals would build a backlog of their own.
    const shortest = (spawner.interval.min * STEPS_PER_SECOND) / scale - (isBacklog ? ROUNDING : 1 - ROUNDING);
    if (state.step - own.lastSpawnAt >= shortest) ready.push(index);
  }
  // Spawners that share a spot take it in turn.
  ready.sort((a, b) => state.spawners[a].lastSpawnAt - state.spawners[b].lastSpawnAt || a - b);
  let searches = 0;
  for (const index of ready) {
    const own = state.spawners[index];
    if (own.mix.length === 0) continue;
    if (!isFresh(own.start, state.step)) {
      if (searches >= MOST_SEARCHES) continue;
      const seed = hash(own.stream, own.spawned);
      const driver = { seed, type: pickWeighted(own.mix, seed, DRAW.type).type };
      own.start = planStart(world, index, driver, own.spawned);
      if (own.start.newcomer.route) searches++;
    }
    spawn(world, own, own.start!);
  }
}

function fallDue({ state, network }: World, spawner: Spawner, own: SpawnerState, scale: number): void {
  if (own.mix.length === 0 && !own.isOnFoot) return;
  if (!isRunning(spawner, own, state.step)) {
    own.waiting = 0;
    return;
  }
  const { min, max } = spawner.interval;
  const nextInterval = () => (min + (max - min) * uniform(own.stream, -1 - own.due)) * STEPS_PER_SECOND;
  let interval = nextInterval();
  // Time spent capped, or under a longer interval, is not made up for with a burst.
  if (own.progress > interval + scale) own.progress = interval;
  while (own.progress >= interval - ROUNDING) {
    const isCapped = own.alive + own.waiting >= (spawner.maxAlive ?? Infinity);
    if (own.due >= (spawner.count ?? Infinity) || isCapped || !(own.isOnFoot || network.startsAt.has(spawner.on)))
      return;
    own.progress -= interval;
    own.due++;
    own.waiting++;
    interval = nextInterval();
  }
  own.progress += scale;
}

function spawn(world: World, own: SpawnerState, { newcomer, lanes }: Start): void {
  const { network, state } = world;
  const enters = (lane: number) =>
    !isRingFull(world, network.lanes[lane].ring) && tryToPlace(world, newcomer, lane, 0) !== NONE;
  if (!lanes.some(enters)) return;
  own.start = undefined;
  takeNext(own);
  noteSpawn(own, state.step);
}

function takeNext(own: SpawnerState): void {
  if (own.cued > 0) own.cued--;
  else own.waiting--;
}

function noteSpawn(own: SpawnerState, step: number): void {
  own.spawned++;
  own.lastSpawnAt = step;
  if (own.recentSpawns.push(step) > RATE_WINDOW) own.recentSpawns.shift();
}
