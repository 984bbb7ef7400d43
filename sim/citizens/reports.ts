import { USES } from '../../app/scene/schema-buildings';
import type { Use } from '../../app/scene/types';
import type { CitizenReport, CityReport, PlaceReport } from '../protocol/city';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CITIZEN } from '../state/vehicles';
import { riderOfBody } from '../transit/figures';
import { ownerOfWalker } from '../walking/trips';
import { DAY, HOUR } from './day';
import { townOf } from './town';

const MOST_FULL_PLACES = 200;

/** Undefined where the scene asks for no citizens. It reads every place, so once a second is often enough. */
export function reportCity({ scene, state: { citizens } }: World): CityReport | undefined {
  if (scene.settings.city.citizens === 0) return undefined;
  const { byUse, places, capacities } = townOf(scene);
  const { present, taken, turnedAway, travelling } = citizens;
  const inside = USES.map((use) => [use, byUse[use].reduce((sum, place) => sum + present[place], 0)]);
  const full = [...byUse.shop, ...byUse.leisure].filter(
    (place) => turnedAway[place] && taken[place] >= capacities[place],
  );
  return {
    hour: (citizens.clock % DAY) / HOUR,
    citizens: citizens.count,
    homeless: scene.settings.city.citizens - citizens.count,
    jobless: citizens.jobless,
    inside: Object.fromEntries(inside) as Record<Use, number>,
    travelling: { ...travelling },
    unseen: citizens.underWay.size - travelling.walk - travelling.car - travelling.transit,
    trips: { ...citizens.trips },
    fullPlaceIds: full.slice(0, MOST_FULL_PLACES).map((place) => places[place].id),
  };
}

export function reportPlace({ scene, state: { citizens } }: World, buildingId: string): PlaceReport | undefined {
  const town = townOf(scene);
  const place = town.indexOf.get(buildingId);
  if (place === undefined || citizens.count === 0) return undefined;
  const { taken, present, turnedAway } = citizens;
  return {
    capacity: town.capacities[place],
    taken: taken[place],
    present: present[place],
    turnedAway: turnedAway[place],
  };
}

/** For one who is travelling. */
export function reportCitizen({ scene, state: { citizens } }: World, citizen: number): CitizenReport | undefined {
  const trip = citizens.underWay.get(citizen);
  if (!trip || citizen >= citizens.count) return undefined;
  const idOf = (place: number) => (place === NONE ? undefined : townOf(scene).places[place].id);
  const { purpose, mode, seconds, hasCar } = trip;
  return {
    citizen,
    homeId: idOf(citizens.home[citizen])!,
    jobId: idOf(citizens.job[citizen]),
    fromId: idOf(trip.from),
    toId: idOf(trip.to),
    purpose,
    mode,
    seconds,
    hasCar,
    lineIds: trip.rides.map(({ lineId }) => lineId),
  };
}

/** Whose car or whose figure this is. */
export function citizenOfBody(world: World, bodyId: number): number | undefined {
  const { id, spawner, owner } = world.state.vehicles;
  const vehicle = id.indexOf(bodyId);
  if (vehicle === NONE) return riderOfBody(bodyId) ?? ownerOfWalker(world, bodyId);
  return spawner[vehicle] === CITIZEN ? owner[vehicle] : undefined;
}
