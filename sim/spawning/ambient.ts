// Keeps a set number of vehicles on random trips. They are scattered over the whole network to begin with; after
// that each one that leaves is replaced where a path or a road begins, so that none appears in the middle of a street.
import { hash, streamFor, uniform } from '../../app/maths/random';
import type { NetworkLane } from '../../app/network/types';
import { isRingFull } from '../driving/rings';
import { runNearbyAmbient } from '../focus/nearby';
import { DRAW, pickWeighted } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT } from '../state/vehicles';
import { arrive } from './lifecycle';
import { tryToPlace } from './placement';
import { typeChoices } from './spawners';

/** The number asked for matters more than flow, so rings may be packed tighter than spawners would. */
const PACKED_SHARE = 0.7;
/** Scattering goes on in rounds for as long as this share of the tries find room. */
const WORTHWHILE_SHARE = 0.05;
const FEWEST_TRIES = 40;

/** For each lane, the metres of lane up to its end. */
const endsOfLanes = new WeakMap<NetworkLane[], number[]>();

export function runAmbient(world: World): void {
  if (runNearbyAmbient(world)) return;
  const { ambient } = world.state;
  const { ambientVehicles, trafficScale } = world.scene.settings;
  const target = Math.round(ambientVehicles * trafficScale);
  ambient.toScatter += target - ambient.target;
  ambient.target = target;
  if (ambient.alive > target) thinOut(world);
  ambient.toScatter = Math.max(0, Math.min(ambient.toScatter, target - ambient.alive));
  if (ambient.alive === target || world.network.lanes.length === 0) return;

  const { entrances } = world.router;
  while (ambient.toScatter > 0) {
    const tries = Math.max(FEWEST_TRIES, ambient.toScatter);
    const placed = place(world, tries, true);
    ambient.toScatter = placed < WORTHWHILE_SHARE * tries ? 0 : ambient.toScatter - placed;
  }
  const tries = Math.min(target - ambient.alive, Math.ceil(entrances.length / 4) || 1);
  if (tries > 0) place(world, tries, entrances.length === 0);
}

function endsOf({ network: { lanes }, laneTable }: World): number[] {
  if (endsOfLanes.has(lanes)) return endsOfLanes.get(lanes)!;
  const ends: number[] = [];
  for (let lane = 0, total = 0; lane < lanes.length; lane++) ends.push((total += laneTable.length[lane]));
  endsOfLanes.set(lanes, ends);
  return ends;
}

function place(world: World, tries: number, anywhere: boolean): number {
  const [ends, { entrances }] = [endsOf(world), world.router];
  const { ambient } = world.state;
  const { lanes } = world.network;
  const mix = typeChoices([], world.scene);
  if (mix.length === 0) return 0;
  const stream = streamFor(world.scene.settings.seed, '');
  const seeds = Array.from({ length: tries }, () => hash(stream, ambient.draws++));
  // From the far end back, so that each finds its leader already there.
  const spots = seeds.map((seed) => ({ seed, share: uniform(seed, DRAW.place) })).sort((a, b) => b.share - a.share);
  const before = ambient.alive;
  let lane = lanes.length - 1;
  for (const { seed, share } of spots) {
    let tail = 0;
    if (anywhere) {
      const metres = share * ends[ends.length - 1];
      while (lane > 0 && metres < ends[lane - 1]) lane--;
      tail = metres - (ends[lane] - lanes[lane].length);
    } else lane = entrances[Math.floor(share * entrances.length)];
    if (ambient.alive === ambient.target || lanes[lane].turn || isRingFull(world, lanes[lane].ring, PACKED_SHARE))
      continue;
    const { type } = pickWeighted(mix, seed, DRAW.type);
    if (world.router.isOpen(lanes[lane], type))
      tryToPlace(world, { seed, type, spawner: AMBIENT, destination: NONE }, lane, tail);
  }
  return ambient.alive - before;
}

/** Which go is a matter of chance, so that the streets thin out evenly. */
function thinOut(world: World): void {
  const { vehicles, ambient } = world.state;
  const slots = Array.from({ length: vehicles.top }, (_, slot) => slot)
    .filter((slot) => vehicles.id[slot] !== 0 && vehicles.spawner[slot] === AMBIENT)
    .sort((a, b) => vehicles.seed[a] - vehicles.seed[b]);
  for (const slot of slots.slice(ambient.target)) arrive(world, slot);
}
