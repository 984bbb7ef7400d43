// Heroes set out from rest, at their time or on a cue, and leave the road at the last point of their route.
import { planHero } from '../../app/cast/hero-route';
import { streamFor } from '../../app/maths/random';
import { findById } from '../../app/scene/lookup';
import type { Hero } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import { decide } from '../driving/decide';
import { clearOfGates, isTrafficsTurn } from '../errands/make-way';
import { arrive, remove, takeSettings } from '../spawning/lifecycle';
import { tryToPlace } from '../spawning/placement';
import { noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { HERO } from '../state/vehicles';
import { clearWay, stopClearing } from './clear-way';
import { aimAtPoints, replanHero } from './hero-way';
import type { Role } from './state';

/** Traffic begins to make way this long before a start time, so that the hero keeps it. */
const NOTICE = toSteps(7);

/** It sets out as soon as there is room. One that is already out carries on; one that has finished goes again. */
export function sendHero(world: World, heroId: string): void {
  const role = findById(world.scene.heroes, heroId) && roleOf(world, heroId);
  if (role?.slot === NONE) role.dueSince ??= world.state.step;
}

export function heroOf({ state }: World, vehicle: number): string | undefined {
  if (state.vehicles.spawner[vehicle] !== HERO) return undefined;
  for (const [heroId, { slot }] of state.cast.roles) if (slot === vehicle) return heroId;
  return undefined;
}

function roleOf({ state: { cast } }: World, heroId: string): Role {
  if (!cast.roles.has(heroId)) {
    const role = { hasStarted: false, dueSince: undefined, slot: NONE, passed: 0, ahead: [], givingWay: new Map() };
    cast.roles.set(heroId, role);
  }
  return cast.roles.get(heroId)!;
}

export function runHeroes(world: World): void {
  const { cast, step } = world.state;
  if (cast.keptClear.length > 0) cast.keptClear = [];
  for (const hero of world.scene.heroes) {
    const role = roleOf(world, hero.id);
    const startsIn = role.hasStarted ? Infinity : toSteps(hero.start ?? Infinity) - step;
    if (startsIn <= 0) {
      role.hasStarted = true;
      sendHero(world, hero.id);
    }
    if (role.slot !== NONE) passPoints(world, hero, role);
    else if (role.dueSince !== undefined || startsIn <= NOTICE) getReady(world, hero, role);
  }
}

function getReady(world: World, hero: Hero, role: Role): void {
  const { scene, network, state } = world;
  const plan = planHero(scene, network.lanes, hero);
  if (!plan.isWhole) return;
  const start = clearOfGates(world, plan.start!);
  if (role.dueSince !== undefined) {
    const type = scene.vehicleTypes.findIndex(({ id }) => id === hero.vehicle);
    const route = Int32Array.from(plan.lanes);
    const newcomer = { type, seed: streamFor(0, hero.id), spawner: HERO, destination: NONE, route };
    role.slot = tryToPlace(world, newcomer, start.lane, Math.max(0, start.nose - scene.vehicleTypes[type].length));
  }
  if (role.slot === NONE && !isTrafficsTurn(state.step - (role.dueSince ?? state.step)))
    return clearWay(world, role, start);
  stopClearing(world, role);
  if (role.slot === NONE) return;
  role.dueSince = undefined;
  role.passed = 0;
  aimAtPoints(role, plan.passes, state.vehicles.routeHop[role.slot]);
  takeSettings(world, role.slot);
  decide(world, role.slot);
}

function passPoints(world: World, hero: Hero, role: Role): void {
  const { slot, ahead } = role;
  const hop = world.state.vehicles.hop[slot];
  const nose = noseOf(world.state, slot);
  for (; ahead.length > 0 && (hop > ahead[0].hop || (hop === ahead[0].hop && nose >= ahead[0].distance)); role.passed++)
    ahead.shift();
  if (role.passed >= hero.route.length) arrive(world, slot);
  else if (ahead.length === 0) remove(world, slot, 'no-route');
}

/** For a hero that is leaving the road. Like any vehicle, one that is removed sets out again. */
export function endRole(world: World, vehicle: number, wasRemoved: boolean): void {
  const role = world.state.cast.roles.get(heroOf(world, vehicle)!)!;
  role.slot = NONE;
  if (wasRemoved) role.dueSince = world.state.step;
}

/** After an edit. One that is given another vehicle starts again in it. */
export function carryHeroes(world: World): void {
  const { scene, state } = world;
  state.cast.keptClear = [];
  for (const [heroId, role] of state.cast.roles) {
    const hero = findById(scene.heroes, heroId);
    stopClearing(world, role);
    if (role.slot !== NONE && hero?.vehicle !== scene.vehicleTypes[state.vehicles.type[role.slot]].id) {
      arrive(world, role.slot);
      sendHero(world, heroId);
    }
    if (!hero) state.cast.roles.delete(heroId);
    else if (role.slot !== NONE) {
      takeSettings(world, role.slot);
      replanHero(world, role.slot, false);
    }
  }
}
