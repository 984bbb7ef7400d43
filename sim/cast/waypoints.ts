// What the driver in the outlook does about the speeds and waits that waypoints set.
import type { LaneMark } from '../../app/cast/marks';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { BEND_RESPONSE_SECONDS, LINE_GAP, outlook } from '../driving/outlook';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';

const GENTLE_BRAKING = 1.5;
/** One who would have to brake harder than this for a wait that has just been set drives on. */
const HARDEST_BRAKING = 5;
const THERE = 1.5;
/** Kept between a waiting vehicle and the ends of a path. */
const END_GAP = 0.5;
/** An edit may move a waypoint this far under a vehicle without its waiting again. Any lap is longer. */
const SAME_VISIT = 10;

/** On its own lane. It takes the place of the limit and of the driver's own choice. */
export function takeSetSpeed({ marks, scene, state }: World, vehicle: number, lane: number): void {
  const { vehicles } = state;
  const nose = noseOf(state, vehicle);
  for (const { distance, speed } of marks.get(lane) ?? []) {
    if (distance > nose) return;
    if (speed !== undefined) outlook.freeSpeed = Math.min(speed, scene.vehicleTypes[vehicles.type[vehicle]].maxSpeed);
  }
}

/** On the lane that it is looking at. */
export function heedMarks(world: World, lane: number): void {
  for (const mark of world.marks.get(lane) ?? []) {
    const distance = mark.distance - outlook.nose;
    if (mark.speed !== undefined && distance > 0) {
      const left = Math.max(0, distance - outlook.speed * BEND_RESPONSE_SECONDS);
      outlook.keepBelow(Math.sqrt(mark.speed * mark.speed + 2 * GENTLE_BRAKING * left));
    }
    if (mark.wait && distance < outlook.horizon) waitAt(world, lane, mark);
  }
}

function waitAt({ network, state }: World, lane: number, { waypointId, distance: place, wait }: LaneMark): void {
  const { vehicles, places, cast, step } = state;
  const { vehicle, speed } = outlook;
  const [odometer, isNewcomer] = [vehicles.odometer[vehicle], vehicles.id[vehicle] === 0];
  // It is still being tried for room, with its nose where its tail will be.
  if (isNewcomer && odometer === 0) return;
  const { previous, length } = network.lanes[lane];
  const first = previous.length === 0 ? vehicles.length[vehicle] + END_GAP : 0;
  const distance = Math.min(Math.max(first, place), length - END_GAP) - outlook.nose;
  if (distance < -LINE_GAP) return;

  const [at, last] = [odometer + distance, cast.pauses.get(vehicle)];
  if (last && last.waypointId !== waypointId && at <= last.at) return;
  let pause = last?.waypointId === waypointId && Math.abs(last.at - at) < SAME_VISIT ? last : undefined;
  if (!pause && !isNewcomer && speed === 0 && distance < THERE && (last?.isOver !== false || at - last.at > THERE))
    cast.pauses.set(vehicle, (pause = { waypointId, at, since: step, isOver: false }));
  if (pause) {
    pause.isOver ||= step >= pause.since + toSteps(wait!);
    if (pause.isOver) return;
    outlook.limit(-1, CAUSE.halting, NONE);
    return outlook.limitRoom(distance, NONE);
  }
  if (!isNewcomer && speed * speed > 2 * HARDEST_BRAKING * (distance + LINE_GAP)) return;
  outlook.clearance = Math.min(outlook.clearance, distance + LINE_GAP);
  outlook.limit(outlook.stopping(distance), CAUSE.halting, NONE);
  // A wait just beyond a junction must not count as a full exit, or no one would ever be let through to it.
  const hasGateFirst =
    places.claims.oldest[vehicle] !== NONE || (vehicles.nextGate[vehicle] !== NONE && vehicles.nextLine[vehicle] < at);
  if (!hasGateFirst) outlook.limitRoom(distance, NONE);
}

/** For a vehicle that is halting: the waypoint that it waits at or is pulling up to, and the seconds left. */
export function waitOf(
  { marks, network, state }: World,
  vehicle: number,
): { waypointId: string; seconds: number } | undefined {
  const lane = laneOfNose(state, vehicle);
  const nose = noseOf(state, vehicle);
  const pause = state.cast.pauses.get(vehicle);
  const near = [lane, state.vehicles.onward[vehicle]].flatMap((each, hop) =>
    (marks.get(each) ?? []).filter(({ wait, distance, waypointId }) => {
      const ahead = distance + hop * network.lanes[lane].length - nose;
      const isThis = pause?.isOver === false ? pause.waypointId === waypointId : Math.abs(ahead) < 2 * SAME_VISIT;
      return wait && isThis;
    }),
  );
  if (near.length === 0) return undefined;
  const waited = pause?.isOver === false ? (state.step - pause.since) / STEPS_PER_SECOND : 0;
  return { waypointId: near[0].waypointId, seconds: Math.max(0, near[0].wait! - waited) };
}
