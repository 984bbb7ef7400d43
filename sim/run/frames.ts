// Packs the present moment for the editor.
import { origin } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import { reportHeroes, withHeroPaints } from '../cast/reports';
import { reportCues } from '../cues/report';
import { LAMP, POSE, type Bodies, type Report } from '../protocol/frame';
import type { ViewPlanes } from '../protocol/messages';
import { reportRail } from '../rail/report';
import { achievedRate } from '../spawning/spawners';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { reportWalker } from '../walking/frames';
import { linePaints } from '../transit/reports';
import { bodyCountOf, emptyPose, poseOf, vehicleOfBody } from './poses';
import { reportSignals } from './signal-frames';
import type { Simulation } from './simulation';
import { reportVehicle } from './vehicle-report';
import { isInView, viewWidthAt } from './view';
import { walkRoute } from './walk-route';

/** Bodies whose noses are this far outside the view are sent too, so that a moving camera finds them there. */
const VIEW_MARGIN = 50;
/** Where the view is more metres across than this, a lamp is far less than a pixel. */
const WIDEST_WITH_LAMPS = 1500;
const BRAKE_LAMP_BRAKING = 0.8;
const INDICATING_DISTANCE = 35;

export function packBodies(world: World, view: ViewPlanes | undefined, watched: number | undefined): Bodies {
  const { vehicles } = world.state;
  const slots = slotsInView(world, view, watched);
  const count = slots.length;
  const ids = new Uint32Array(count);
  const types = new Uint16Array(count);
  const lamps = new Uint8Array(count);
  const poses = new Float32Array(count * POSE.stride);
  const pose = emptyPose();
  for (let body = 0, car = 0; body < count; body++) {
    const vehicle = slots[body];
    car = body > 0 && slots[body - 1] === vehicle ? car + 1 : 0;
    poseOf(world, vehicle, pose, car);
    ids[body] = vehicles.id[vehicle] + car;
    types[body] = vehicles.type[vehicle];
    if (vehicles.isTrain[vehicle])
      lamps[body] = (car > 0 ? LAMP.coupledAhead : 0) | (slots[body + 1] === vehicle ? LAMP.coupledBehind : 0);
    else if (!view || viewWidthAt(view, pose) < WIDEST_WITH_LAMPS) lamps[body] = lampsOf(world, vehicle);
    const at = body * POSE.stride;
    poses[at + POSE.x] = pose.x;
    poses[at + POSE.y] = pose.y;
    poses[at + POSE.z] = pose.z;
    poses[at + POSE.heading] = pose.heading;
    poses[at + POSE.pitch] = pose.pitch;
    poses[at + POSE.speed] = vehicles.speed[vehicle];
  }
  return {
    count,
    ids,
    types,
    typeIds: world.scene.vehicleTypes.map(({ id }) => id),
    lamps,
    poses,
    paints: withHeroPaints(world, linePaints(world)),
  };
}

/** A train's is listed once for each car. */
function slotsInView(world: World, view: ViewPlanes | undefined, watched: number | undefined): number[] {
  const { network, state } = world;
  const watchedSlot = watched === undefined ? NONE : vehicleOfBody(world, watched);
  const { id, odometer, length, isTrain, top } = state.vehicles;
  const { entries, newest } = state.places.visits;
  const slots: number[] = [];
  const nose = origin();
  for (let vehicle = 0; vehicle < top; vehicle++) {
    if (id[vehicle] === 0) continue;
    if (view && vehicle !== watchedSlot) {
      const visit = newest[vehicle];
      pointAt(network.lanes[entries.place[visit]].curve, odometer[vehicle] - entries.origin[visit], nose);
      if (!isInView(view, nose, isTrain[vehicle] ? VIEW_MARGIN + length[vehicle] : VIEW_MARGIN)) continue;
    }
    for (let car = bodyCountOf(world, vehicle); car > 0; car--) slots.push(vehicle);
  }
  return slots;
}

export function packReport(
  { world, time, totals }: Simulation,
  revision: number,
  watched: number | undefined,
  signalIds = world.network.signals.map(({ id }) => id),
): Report {
  const { scene, state } = world;
  const spawners = state.spawners.map((own, index) => ({
    spawnerId: scene.spawners[index].id,
    achievedRate: achievedRate(own, scene.spawners[index], scene.settings.trafficScale * own.rate, state.step),
    spawned: own.spawned,
    alive: own.alive,
    waiting: own.waiting + own.cued,
  }));
  const slot = watched === undefined ? NONE : vehicleOfBody(world, watched);
  const report = slot === NONE ? undefined : { ...reportVehicle(world, slot), id: watched! };
  return {
    time,
    revision,
    totals,
    signals: reportSignals(world, signalIds),
    rail: reportRail(world),
    cues: reportCues(world),
    spawners,
    heroes: reportHeroes(world),
    removals: [...state.removals],
    watched: report,
    watchedWalker: report ? undefined : reportWalker(world, watched),
    walkers: state.walking.count,
  };
}

function lampsOf(world: World, vehicle: number): number {
  const { acceleration, standingSteps } = world.state.vehicles;
  let lamps = acceleration[vehicle] < -BRAKE_LAMP_BRAKING || standingSteps[vehicle] > 1 ? LAMP.brake : 0;
  const { ghost, sideways, wantedSide } = world.state.vehicles;
  const outward = world.scene.settings.drivingSide === 'right' ? 1 : -1;
  const leftward = ghost[vehicle] === NONE ? wantedSide[vehicle] * outward : sideways[vehicle];
  if (leftward !== 0) return lamps | (leftward > 0 ? LAMP.left : LAMP.right);
  walkRoute(world, vehicle, INDICATING_DISTANCE, (lane, nose) => {
    const turn = world.network.lanes[lane].turns.find(
      ({ start, end }) => end > nose && start - nose < INDICATING_DISTANCE,
    );
    if (turn) lamps |= LAMP[turn.side];
    return turn !== undefined;
  });
  return lamps;
}
