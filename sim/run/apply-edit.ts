// Brings a running world up to date with an edited scene, keeping all that the edit did not touch.
import isEqual from 'fast-deep-equal';
import { laneMapping } from '../../app/network/lane-mapping';
import { sameShape } from '../../app/network/layout';
import { sameButForNotes, withoutNotes } from '../../app/scene/notes';
import { SCENE_LISTS, type Scene } from '../../app/scene/types';
import type { SignalPlan } from '../../app/signals/plan';
import { forgetOrders, surveyBlockages } from '../blockages/survey';
import { carryHeroes } from '../cast/heroes';
import { carryTown } from '../citizens/population';
import { carryCues } from '../cues/carry';
import { followCut } from '../focus/nearby';
import { carryMeasures } from '../measures/lanes';
import { liveCostsOf } from '../routing/live-costs';
import { requestRoute, restartSearches } from '../routing/requests';
import { replanSignal, startSignal } from '../signals/controller';
import { lightsOf } from '../signals/lights';
import { remove, takeSettings } from '../spawning/lifecycle';
import { forgetOldRate } from '../spawning/orders';
import { spawnerState } from '../spawning/spawners';
import { deriveWorld, type World } from '../state/state';
import { NONE } from '../state/table';
import { ORPHAN } from '../state/vehicles';
import { carryServices } from '../transit/carry-services';
import { carryWalkers } from '../walking/carry';
import { walkMapOf } from '../walking/walk-map';
import { vehiclesOnRoad } from './poses';
import { noteWhereabouts, relocate } from './relocate';
import { unsettledBy } from './unsettled';

/** An edit to these alone, such as dragging the player, costs next to nothing and changes no driver's mind. */
const BESIDE_TRAFFIC: readonly string[] = [
  'heroes',
  'players',
  'closures',
  'volumes',
  'cues',
  'bookmarks',
  'folders',
  'backdrops',
];

/** An edit to these may concern any vehicle, wherever it is. */
const FOR_EVERYONE = ['settings', 'vehicleTypes', 'spawners'] as const;

export function applyEdit(world: World, scene: Scene): void {
  const before = world.scene;
  const changed = (['settings', ...SCENE_LISTS] as const).filter(
    (key) => scene[key] !== before[key] && !isEqual(scene[key], before[key]),
  );
  if (
    changed.length > 0 &&
    changed.every(
      (key) => BESIDE_TRAFFIC.includes(key) || (key !== 'settings' && sameButForNotes(before[key], scene[key])),
    )
  )
    world.scene = scene;
  else carryTraffic(world, scene);
  carryCues(world, before.cues);
  if (changed.some((key) => key === 'heroes' || !BESIDE_TRAFFIC.includes(key))) carryHeroes(world);
  forgetOrders(world, before.closures);
  surveyBlockages(world);
  followCut(world);
}

function carryTraffic(world: World, scene: Scene): void {
  // Their lanes are about to be numbered afresh.
  world.state.blockages.byLane.clear();
  world.state.blockages.shut.clear();
  const before = { scene: world.scene, signals: world.network.signals, lanes: world.network.lanes };
  const { vehicles } = world.state;
  const newType = indexMapping(before.scene.vehicleTypes, scene.vehicleTypes);
  for (const vehicle of vehiclesOnRoad(world)) {
    if (newType[vehicles.type[vehicle]] === undefined) remove(world, vehicle, 'no-lane');
  }
  const walkMap = world.state.walking.count > 0 ? walkMapOf(world) : undefined;
  const onRoad = vehiclesOnRoad(world);
  // Decided from the scenes, and never from what the compiler happened to remember, so that a replay decides alike.
  const isMoved = movesBodies(before.scene, scene);
  const isLocal = isMoved && FOR_EVERYONE.every((key) => isEqual(before.scene[key], scene[key]));
  const isUnsettled = isLocal ? unsettledBy(world, scene) : undefined;
  const [settled, unsettled]: number[][] = [[], []];
  for (const vehicle of onRoad) (isUnsettled?.(vehicle) === false ? settled : unsettled).push(vehicle);
  const traffic = isMoved ? noteWhereabouts(world, unsettled) : undefined;

  Object.assign(world, deriveWorld(scene, world));
  carrySignals(world, before.signals);
  const newLanes = traffic && laneMapping(before.lanes, world.network.lanes);
  if (newLanes && !isUnsettled)
    world.state.measures = carryMeasures(world.state.measures, newLanes, world.network.lanes.length);
  world.state.routing.live = liveCostsOf(world);
  restartSearches(world);
  const newSpawner = indexMapping(before.scene.spawners, scene.spawners);
  carrySpawners(world, before.scene);
  if (walkMap) carryWalkers(world, walkMap, newSpawner);
  for (const vehicle of onRoad) {
    const spawner = vehicles.spawner[vehicle];
    if (spawner >= 0) vehicles.spawner[vehicle] = newSpawner[spawner] ?? ORPHAN;
    vehicles.type[vehicle] = newType[vehicles.type[vehicle]]!;
    takeSettings(world, vehicle);
  }
  if (traffic && newLanes) relocate(world, traffic, newLanes, settled);
  else if (!isEqual(before.scene.settings.routing, scene.settings.routing)) {
    for (const vehicle of vehiclesOnRoad(world))
      if (world.state.routing.routes[vehicle]) requestRoute(world, vehicle, 'better');
  }
  carryServices(world);
  carryTown(world, before.scene);
}

/** For each record of `from`, its index in `to`. */
function indexMapping(from: { id: string }[], to: { id: string }[]): (number | undefined)[] {
  const indexOf = new Map(to.map(({ id }, index) => [id, index]));
  return from.map(({ id }) => indexOf.get(id));
}

function movesBodies(before: Scene, after: Scene): boolean {
  const differ = <Item>(a: Item[], b: Item[], shape: (item: Item) => unknown) =>
    a.length !== b.length || a.some((item, index) => item !== b[index] && !isEqual(shape(item), shape(b[index])));
  return (
    before.settings.drivingSide !== after.settings.drivingSide ||
    differ(before.paths, after.paths, (path) => ({ ...withoutNotes(path), name: 0, street: 0 })) ||
    differ(before.roads, after.roads, (road) => ({ ...withoutNotes(road), name: 0 })) ||
    before.nodes.length !== after.nodes.length ||
    !before.nodes.every((node, index) => sameShape(node, after.nodes[index])) ||
    differ(before.roadTypes, after.roadTypes, (type) => ({ ...withoutNotes(type), name: 0 })) ||
    (after.nodes.length > 0 &&
      differ(before.spawners, after.spawners, ({ on, to, pedestrians }) => [on, to, pedestrians])) ||
    differ(before.crossings, after.crossings, ({ id, position, heading, size }) => [id, position, heading, size]) ||
    differ(before.vehicleTypes, after.vehicleTypes, (type) => [
      type.id,
      type.length,
      type.cars,
      type.width,
      type.class,
      type.maxSpeed,
    ])
  );
}

function carrySignals({ network, state }: World, plansBefore: SignalPlan[]): void {
  const oldIndex = indexMapping(network.signals, plansBefore);
  const sharing = new Map<number, number>();
  for (const { cycle } of network.signals) sharing.set(cycle, (sharing.get(cycle) ?? 0) + 1);
  state.signals = network.signals.map((plan, index) => {
    const old = oldIndex[index];
    if (old === undefined) return startSignal(plan, state.step);
    if (state.signals[old].slip === 0 && isEqual(plansBefore[old], plan)) return state.signals[old];
    // Only signals on the same cycle keep time with one another, so only for them does the schedule matter.
    replanSignal(state.signals[old], plansBefore[old], plan, state.step, sharing.get(plan.cycle)! > 1);
    return state.signals[old];
  });
  state.lights = lightsOf(state.signals, network.signals);
  state.vehicles.restsAtLight.fill(NONE);
  state.vehicles.awaitedLight.fill(NONE);
}

function carrySpawners({ scene, state }: World, before: Scene): void {
  const oldIndex = indexMapping(scene.spawners, before.spawners);
  state.spawners = scene.spawners.map((spawner, index) => {
    const old = oldIndex[index];
    if (old === undefined) return spawnerState(spawner, scene);
    const carried = spawnerState(spawner, scene, state.spawners[old]);
    const { interval, count, waitsForCue } = before.spawners[old];
    if (waitsForCue !== spawner.waitsForCue) carried.order = undefined;
    const sameRate =
      interval.min === spawner.interval.min &&
      interval.max === spawner.interval.max &&
      before.settings.trafficScale === scene.settings.trafficScale;
    if (!sameRate || count !== spawner.count) forgetOldRate(carried);
    return carried;
  });
}
