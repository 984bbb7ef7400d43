import type { World } from '../state/state';
import type { Blockage } from './state';

/** The nearest blockage on a lane that ends after `distance`. Most only count those that are in everyone's way. */
export function blockageAfter(
  { state }: World,
  lane: number,
  distance: number,
  isSwinging = false,
): Blockage | undefined {
  let nearest: Blockage | undefined;
  for (const each of state.blockages.byLane.get(lane) ?? []) {
    if (each.isLargeOnly && !isSwinging) continue;
    if (each.to > distance && each.from < (nearest?.from ?? Infinity)) nearest = each;
  }
  return nearest;
}
