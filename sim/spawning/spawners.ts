import { spawnsPedestrians } from '../../app/scene/pedestrians';
import { effectiveMix } from '../../app/scene/rates';
import type { MixEntry, Scene, Spawner } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { isRingFull } from '../driving/rings';
import { STEP_SECONDS } from '../protocol/frame';
import { DRAW, hash, pickWeighted, streamFor, uniform } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { spawnWalker } from '../walking/spawn';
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
    ...before,
    start: undefined,
    isOnFoot: spawnsPedestrians(scene, spawner),
    stream: streamFor(scene.settings.seed, spawner.id),
    mix: typeChoices(spawner.vehicles, scene, spawner.on),
  };
}

/** A backlog and a measured rate from before a change of rate would hide its effect. */
export function forgetOldRate(state: SpawnerState): void {
  state.due = Math.max(0, state.due - state.waiting);
  state.waiting = 0;
  state.recentSpawns = [];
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
  const scale = scene.settings.trafficScale;
  if (scale === 0) return;
  const ready: number[] = [];
  for (let index = 0; index < state.spawners.length; index++) {
    const spawner = scene.spawners[index];
    const own = state.spawners[index];
    const isBacklog = own.waiting > 0;
    state.totals.delay += own.waiting * STEP_SECONDS;
    fallDue(world, spawner, own);
    // There is always room on foot, so a spawn that has nowhere to go is dropped.
    for (; own.isOnFoot && own.waiting > 0; own.waiting--) if (spawnWalker(world, index)) noteSpawn(own, state.step);
    if (own.waiting === 0 || own.alive >= (spawner.maxAlive ?? Infinity)) continue;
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

function fallDue({ scene, state, network }: World, spawner: Spawner, own: SpawnerState): void {
  const time = state.step / STEPS_PER_SECOND;
  if (time < (spawner.start ?? -Infinity) || (own.mix.length === 0 && !own.isOnFoot)) return;
  if (time > (spawner.end ?? Infinity)) {
    own.waiting = 0;
    return;
  }
  const { min, max } = spawner.interval;
  const nextInterval = () => (min + (max - min) * uniform(own.stream, -1 - own.due)) * STEPS_PER_SECOND;
  let interval = nextInterval();
  // Time spent capped, or under a longer interval, is not made up for with a burst.
  if (own.progress > interval + scene.settings.trafficScale) own.progress = interval;
  while (own.progress >= interval - ROUNDING) {
    const isCapped = own.alive + own.waiting >= (spawner.maxAlive ?? Infinity);
    if (own.due >= (spawner.count ?? Infinity) || isCapped || !(own.isOnFoot || network.startsAt.has(spawner.on)))
      return;
    own.progress -= interval;
    own.due++;
    own.waiting++;
    interval = nextInterval();
  }
  own.progress += scene.settings.trafficScale;
}

function spawn(world: World, own: SpawnerState, { newcomer, lanes }: Start): void {
  const { network, state } = world;
  const enters = (lane: number) =>
    !isRingFull(world, network.lanes[lane].ring) && tryToPlace(world, newcomer, lane, 0) !== NONE;
  if (!lanes.some(enters)) return;
  own.start = undefined;
  own.waiting--;
  noteSpawn(own, state.step);
}

function noteSpawn(own: SpawnerState, step: number): void {
  own.spawned++;
  own.lastSpawnAt = step;
  if (own.recentSpawns.push(step) > RATE_WINDOW) own.recentSpawns.shift();
}
