// Who has just entered a cue's volume. Each body is swept over a whole step, so that none is too fast for a thin volume:
// a player from where it was, and a vehicle on to where it will be, since by then it may have left the road.
import { between, distanceBetween, origin } from '../../app/maths/vectors';
import { PLAYER_HEIGHT, zoneOf, type Zone } from '../../app/network/zone';
import type { EnterTrigger } from '../../app/scene/cues';
import { findById } from '../../app/scene/lookup';
import { toSteps } from '../../app/signals/plan';
import type { NamedObstacle } from '../blockages/players';
import { heroOf } from '../cast/heroes';
import { STEP_SECONDS } from '../protocol/frame';
import { pointUnder } from '../run/poses';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** A vehicle that is inside, or standing, is looked at only this often, which keeps a volume full of them cheap. */
const SECOND_LOOK = toSteps(1);
/** A train is taken in straight pieces no longer than this. */
const LONGEST_PIECE = 20;

type Inside = Map<string | number, number>;

/** One who is there when the cue is armed enters then. */
export function countEntries(world: World, cueId: string, when: EnterTrigger, players: NamedObstacle[]): number {
  const volume = findById(world.scene.volumes, when.volume);
  if (!volume) return 0;
  const { cues } = world.state;
  const inside = cues.inside.get(cueId) ?? cues.inside.set(cueId, new Map()).get(cueId)!;
  return when.who === 'player'
    ? playersEntering(world, zoneOf(volume), when, inside, players)
    : vehiclesEntering(world, zoneOf(volume), when, inside);
}

function playersEntering(
  { state }: World,
  zone: Zone,
  { from }: EnterTrigger,
  inside: Inside,
  players: NamedObstacle[],
) {
  let entries = 0;
  for (const player of players) {
    const { name, position, width } = player;
    if (from !== undefined && from !== name) continue;
    const isIn = zone.holdsPlayer(player);
    const before = state.cues.playersAt.get(name) ?? position;
    const wasIn = inside.get(name) === state.step - 1;
    if (!wasIn && (isIn || zone.touches(before, position, width / 2, PLAYER_HEIGHT))) entries++;
    if (isIn) inside.set(name, state.step);
    else inside.delete(name);
  }
  return entries;
}

function vehiclesEntering(world: World, zone: Zone, when: EnterTrigger, inside: Inside): number {
  const { vehicles, places, step } = world.state;
  const { entries, front } = places.visits;
  const known = inside.size;
  for (const { lane, from, to } of zone.stretchesNear(world.network.lanes)) {
    for (let visit = front[lane]; visit !== NONE; visit = entries.behind[visit]) {
      const vehicle = entries.vehicle[visit];
      const nose = vehicles.odometer[vehicle] - entries.origin[visit];
      if (nose < from) break;
      if (nose - vehicles.length[vehicle] > to) continue;
      if (vehicles.speed[vehicle] === 0 && step % SECOND_LOOK !== 0) continue;
      if (step - (inside.get(vehicles.id[vehicle]) ?? -Infinity) < SECOND_LOOK) continue;
      if (isChosen(world, vehicle, when) && isTouching(world, vehicle, zone)) inside.set(vehicles.id[vehicle], step);
    }
  }
  const newcomers = inside.size - known;
  if (step % SECOND_LOOK === 0) for (const [id, seenAt] of inside) if (step - seenAt >= SECOND_LOOK) inside.delete(id);
  return newcomers;
}

function isChosen(world: World, vehicle: number, { from, type }: EnterTrigger): boolean {
  const { scene, state } = world;
  if (type !== undefined && scene.vehicleTypes[state.vehicles.type[vehicle]].id !== type) return false;
  if (from === undefined) return true;
  const spawner = state.vehicles.spawner[vehicle];
  return from === (spawner >= 0 ? scene.spawners[spawner].id : heroOf(world, vehicle));
}

function isTouching(world: World, vehicle: number, zone: Zone): boolean {
  const { length, speed, type, bornAt } = world.state.vehicles;
  const { width, height } = world.scene.vehicleTypes[type[vehicle]];
  const radius = Math.min(width, length[vehicle] / 2) / 2;
  const spine = length[vehicle] - 2 * radius;
  const pieces = Math.ceil(spine / LONGEST_PIECE);
  // A newcomer has made its first move unseen.
  const isNew = bornAt[vehicle] >= world.state.step - 1;
  let ahead = pointUnder(world, vehicle, radius, origin());
  for (let piece = 1; piece <= pieces; piece++) {
    const behind = pointUnder(world, vehicle, radius + (spine * piece) / pieces, origin());
    const stride = (speed[vehicle] * STEP_SECONDS) / (distanceBetween(behind, ahead) || Infinity);
    const from = isNew && piece === pieces ? between(behind, ahead, -stride) : behind;
    if (zone.touches(from, piece === 1 ? between(behind, ahead, 1 + stride) : ahead, radius, height)) return true;
    ahead = behind;
  }
  return false;
}
