// Driver presets by the byte that a vehicle keeps of its own.
import { driverMixOf, MANNERS } from '../../app/cast/drivers';
import { DRIVERS } from '../../app/scene/schema-cast';
import type { Spawner } from '../../app/scene/types';
import { DRAW, pickWeighted } from '../state/random';

const ORDINARY = DRIVERS.indexOf('ordinary');
export const MANNER = DRIVERS.map((preset) => MANNERS[preset]);
export const TIME_GAPS = Float64Array.from(MANNER, ({ timeGap }) => timeGap);
export const PACES = Float64Array.from(MANNER, ({ pace }) => pace);

/** Drawn from its haste, which unlike its seed never changes, so that an edit leaves a driver as it was. */
export function drawDriver(mix: Spawner['drivers'], haste: number): number {
  if (!mix) return ORDINARY;
  const options = DRIVERS.map((preset, driver) => ({ driver, weight: driverMixOf(mix)[preset] }));
  return pickWeighted(options, Math.floor(haste * 0x7fffffff), DRAW.driver).driver;
}
