// Where a spawner's next vehicle is going, and the lanes in which it could set out.
import { toSteps } from '../../app/signals/plan';
import { chooseLane } from '../driving/route';
import { findTrip, namedDestinations, WANDERING } from '../routing/destinations';
import { scoreLanes } from '../routing/follow';
import { departure, type Driver } from '../routing/queries';
import { DRAW } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import type { Newcomer } from './lifecycle';

const FRESH_STEPS = toSteps(5);
/** Lanes whose routes differ by fewer points than this are as good as each other. */
const AS_GOOD = 20;

export interface Start {
  plannedAt: number;
  newcomer: Newcomer;
  /** In the order in which to try them; none if it has no way to go. */
  lanes: number[];
}

export const isFresh = (start: Start | undefined, step: number): boolean =>
  start !== undefined && step - start.plannedAt < FRESH_STEPS;

/** Lanes that serve the route equally are taken in turn. */
export function planStart(world: World, index: number, driver: Driver, turn: number): Start {
  const { network, router, scene, state } = world;
  const spawner = scene.spawners[index];
  const isOpen = (lane: number) => router.isOpen(network.lanes[lane], driver.type);
  const choices = network.startsAt.get(spawner.on)?.filter(({ lane }) => isOpen(lane)) ?? [];
  const starts = choices.map(({ lane }) => lane);
  const wanders = namedDestinations(world, spawner).length === 0 && starts.every((lane) => !network.lanes[lane].road);
  const trip = wanders ? WANDERING : findTrip(world, spawner, driver, departure(world, driver, starts));
  const route = trip?.found?.lanes;
  let lanes: number[] = [];
  if (route) lanes = bestStarts(world, driver, starts, route);
  else if (trip && choices.length > 0) {
    const drawn = chooseLane(choices, driver.seed, DRAW.lane);
    lanes = network.lanes[drawn].road?.abreast.filter(isOpen) ?? [drawn];
  }
  return {
    plannedAt: state.step,
    newcomer: { ...driver, spawner: index, destination: trip?.destination ?? NONE, route },
    lanes: lanes.map((_, place) => lanes[(turn + place) % lanes.length]),
  };
}

function bestStarts(world: World, driver: Driver, starts: number[], route: Int32Array): number[] {
  const { road } = world.router.segmentsFor(driver.type);
  const onRoad = starts.filter((lane) => road[lane] === road[route[0]]);
  const scores = scoreLanes(world, driver.type, route, 0);
  const costs = onRoad.map((lane) => {
    const { starts: exits, startPoints } = departure(world, driver, [lane]);
    return Math.min(...exits.map((exit, way) => startPoints[way] + scores[exit - road[exit]]));
  });
  const best = Math.min(...costs);
  return onRoad.filter((_, place) => costs[place] <= best + AS_GOOD);
}
