// Takes off the ambient vehicles that are of more use elsewhere, each only if no one would notice.
import { minus, origin, unit } from '../../app/maths/vectors';
import { toSteps } from '../../app/signals/plan';
import { pointUnder } from '../run/poses';
import { arrive } from '../spawning/lifecycle';
import type { World } from '../state/state';
import { ambientSlots, comesNearer, isOnTheMove, needsOf, type Round } from './round';
import { endsNearby, wedgeOf } from './surroundings';
import { isNoticed, metresTo } from './view';

/** Metres beyond the radius, so that a long vehicle placed at the very edge is not at once too far. */
const OVERSHOOT = 15;
/** Longer than a red light lasts. */
const STUCK_STEPS = toSteps(45);

export function clearAway(world: World, round: Round, most: number): void {
  const { vehicles, ambient, places, focus } = world.state;
  const { eyes, radius, around } = round;
  const needs = isOnTheMove(round) ? needsOf(world, round) : undefined;
  const [middle, nose] = [origin(), origin()];
  const locate = (vehicle: number) => {
    pointUnder(world, vehicle, vehicles.length[vehicle] / 2, middle);
    pointUnder(world, vehicle, 0, nose);
  };
  const ahead = () => unit(minus(nose, middle));
  const isUnnoticed = (vehicle: number) =>
    !isNoticed(world, round, world.scene.vehicleTypes[vehicles.type[vehicle]], middle, ahead());

  focus.watched.clear();
  for (const vehicle of ambientSlots(world)) {
    locate(vehicle);
    const lane = places.visits.entries.place[places.visits.newest[vehicle]];
    const need = needs?.[wedgeOf(around.centres, nose)];
    const isEnding = around.touring.length > 0 && endsNearby(world, around.centres, radius, lane);
    const isSpare =
      isEnding ||
      vehicles.standingSteps[vehicle] > STUCK_STEPS ||
      metresTo(eyes, middle) > radius + OVERSHOOT ||
      // Those that a driver has left behind would keep the streets ahead short of their share.
      (need !== undefined && need.lacks <= -1 && !comesNearer(round, middle, ahead()));
    if (isSpare && isUnnoticed(vehicle)) {
      arrive(world, vehicle);
      if (need) need.lacks++;
    } else if (isEnding) focus.watched.add(vehicles.id[vehicle]);
  }
  for (const vehicle of ambientSlots(world)) {
    if (ambient.alive <= most) return;
    locate(vehicle);
    if (isUnnoticed(vehicle)) arrive(world, vehicle);
  }
}
