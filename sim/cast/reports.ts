import { HERO_PAINT } from '../../app/meshes/vehicle-paints';
import type { HeroReport } from '../protocol/cast';
import type { World } from '../state/state';
import { NONE } from '../state/table';

export const reportHeroes = ({ state: { cast, vehicles } }: World): HeroReport[] =>
  [...cast.roles].flatMap(([heroId, { slot, dueSince }]) =>
    slot === NONE && dueSince === undefined ? [] : { heroId, vehicleId: slot === NONE ? undefined : vehicles.id[slot] },
  );

/** A hero looks the same in every run, whatever id it gets. */
export function withHeroPaints(world: World, paints: Map<number, number> | undefined): Map<number, number> | undefined {
  const out = reportHeroes(world).flatMap(({ vehicleId }) => vehicleId ?? []);
  return out.length > 0 ? new Map([...(paints ?? []), ...out.map((id) => [id, HERO_PAINT] as const)]) : paints;
}
