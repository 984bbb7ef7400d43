// The step of buses and trains: halting at calls, leaving them, and setting out.
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';
import { isOnRoad, sendAway, sendIfDue, sendTo, spreadAlong, takeOff } from './dispatch';
import { letOff, loseImpatient, takeOn } from './riders';
import type { Carrier, Service } from './state';
import { timetableOf, timingOf, type Schedule } from './timetable';

/** Seconds that each passenger takes at a door, and the metres of body that have one. */
const DOOR = { seconds: 1.2, metres: 6 };
/** One that has caught up with the last waits for this share of the interval, but blocks its lane only so long. */
const HOLD = { share: 0.8, shareOnLoop: 1, longest: toSteps(25) };
/** A loop gives up a vehicle when it has this many more than it needs. */
const SURPLUS = 1.4;
const PATIENCE_CHECK = toSteps(10);

export function runLines(world: World): void {
  const { transit, step } = world.state;
  if (transit.services.length + transit.alighted.length + transit.stranded.length === 0) return;
  transit.alighted = [];
  if (step === 0) Object.assign(transit, { carried: new Map(), boarded: new Map(), rides: 0 });
  timetableOf(world).forEach((schedule, index) => {
    const service = transit.services[index];
    for (const carrier of service.carriers) {
      if (!isOnRoad(world, carrier)) takeOff(world, carrier);
      else if (world.state.vehicles.isHalted[carrier.slot]) serveCall(world, schedule, service, carrier);
    }
    if (!service.carriers.every((carrier) => isOnRoad(world, carrier)))
      service.carriers = service.carriers.filter((carrier) => isOnRoad(world, carrier));
    if (service.sentAt === undefined) spreadAlong(world, schedule, service);
    else if (step % STEPS_PER_SECOND === 0) sendIfDue(world, schedule, service);
    if (step % PATIENCE_CHECK === 0) loseImpatient(world, schedule, service);
  });
  for (const alighting of transit.stranded.splice(0)) transit.alighted.push(alighting);
}

function serveCall(world: World, schedule: Schedule, service: Service, carrier: Carrier): void {
  if (carrier.isFinished) return takeOff(world, carrier);
  const { vehicles, step } = world.state;
  const platform = service.platforms[carrier.call];
  const stepsFor = (people: number) => toSteps((people * DOOR.seconds * DOOR.metres) / vehicles.length[carrier.slot]);
  if (!carrier.visit) {
    carrier.kerb = platform.kerb;
    carrier.visit = { since: step, until: step + stepsFor(letOff(world, schedule, carrier)) };
  }
  const { visit } = carrier;
  const boarded = platform.queue.length > 0 ? takeOn(world, schedule, platform, carrier) : 0;
  if (boarded > 0) visit.until = Math.max(visit.until, step) + stepsFor(boarded);
  const readyAt = Math.max(visit.until, visit.since + toSteps(schedule.line.dwell));
  if (step < readyAt) return;

  if (isDone(world, schedule, service, carrier)) {
    // Anyone who is going further round a loop takes the next one.
    platform.queue = [...carrier.passengers.splice(0).map((each) => ({ ...each, since: step })), ...platform.queue];
    return sendAway(world, schedule, carrier);
  }
  // Nothing but holding spaces a loop's vehicles, which set out only once.
  const share = schedule.isLoop ? HOLD.shareOnLoop : HOLD.share;
  const evenAt = platform.leftAt + toSteps(share * timingOf(world, schedule).interval);
  if (service.carriers.length > 1 && step < Math.min(evenAt, readyAt + HOLD.longest)) return;
  platform.leftAt = step;
  sendTo(world, schedule, carrier, carrier.call + 1);
}

function isDone(world: World, schedule: Schedule, { carriers }: Service, { call }: Carrier): boolean {
  if (!schedule.isLoop) return call === schedule.calls.length - 1;
  return call === 0 && carriers.length > timingOf(world, schedule).vehicles + SURPLUS;
}
