// Packs the present moment for the editor.
import { pointAt } from '../../app/network/curve';
import { lookAheadDistance } from '../driving/outlook';
import { nextLane } from '../driving/route';
import { CAUSES, LAMP, POSE, STEP_SECONDS } from '../protocol/frame';
import type { Bodies, Report, SignalReport, VehicleReport } from '../protocol/frame';
import type { ViewPlanes } from '../protocol/messages';
import { colourOf } from '../signals/lights';
import { achievedRate } from '../spawning/spawners';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { emptyPose, poseOf, vehiclesOnRoad } from './poses';
import type { Simulation } from './simulation';

/** Bodies this far outside the view are sent too, so that a moving camera finds them there. */
const VIEW_MARGIN = 40;
const BRAKE_LAMP_BRAKING = 0.8;
const INDICATING_DISTANCE = 35;
const LOOK_AHEAD_SPACING = 2;

export function packBodies(world: World, view: ViewPlanes | undefined, watched: number | undefined): Bodies {
  const { vehicles, totals } = world.state;
  const ids = new Uint32Array(totals.active);
  const types = new Uint16Array(totals.active);
  const lamps = new Uint8Array(totals.active);
  const poses = new Float32Array(totals.active * POSE.stride);
  const pose = emptyPose();
  let count = 0;
  for (const vehicle of vehiclesOnRoad(world)) {
    const { x, y, z, heading, pitch } = poseOf(world, vehicle, pose);
    if (view && !isInView(view, x, y, z) && vehicles.id[vehicle] !== watched) continue;
    ids[count] = vehicles.id[vehicle];
    types[count] = vehicles.type[vehicle];
    lamps[count] = lampsOf(world, vehicle);
    const at = count++ * POSE.stride;
    poses[at + POSE.x] = x;
    poses[at + POSE.y] = y;
    poses[at + POSE.z] = z;
    poses[at + POSE.heading] = heading;
    poses[at + POSE.pitch] = pitch;
    poses[at + POSE.speed] = vehicles.speed[vehicle];
  }
  // Sliced, because a view would be sent with the whole buffer behind it.
  return {
    count,
    ids: ids.slice(0, count),
    types: types.slice(0, count),
    typeIds: world.scene.vehicleTypes.map(({ id }) => id),
    lamps: lamps.slice(0, count),
    poses: poses.slice(0, count * POSE.stride),
  };
}

export function packReport({ world, time, totals }: Simulation, revision: number, watched: number | undefined): Report {
  const { scene, state } = world;
  const spawners = state.spawners.map((own, index) => ({
    spawnerId: scene.spawners[index].id,
    achievedRate: achievedRate(own, scene.spawners[index], scene.settings.trafficScale, state.step),
    spawned: own.spawned,
    alive: own.alive,
    waiting: own.waiting,
  }));
  const slot = watched === undefined ? NONE : state.vehicles.id.indexOf(watched);
  const report = slot === NONE ? undefined : reportVehicle(world, slot);
  return {
    time,
    revision,
    totals,
    signals: reportSignals(world),
    spawners,
    removals: [...state.removals],
    watched: report,
  };
}

function isInView(planes: ViewPlanes, x: number, y: number, z: number): boolean {
  for (let at = 0; at < planes.length; at += 4) {
    if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -VIEW_MARGIN) return false;
  }
  return true;
}

/** Calls `visit` with each lane on the route and the nose's distance along it, until it returns true. */
function walkRoute(world: World, vehicle: number, range: number, visit: (lane: number, nose: number) => boolean): void {
  const { vehicles, places } = world.state;
  const { entries, newest } = places.visits;
  let lane = entries.place[newest[vehicle]];
  let nose = vehicles.odometer[vehicle] - entries.origin[newest[vehicle]];
  for (let hop = vehicles.hop[vehicle]; lane !== NONE && nose > -range && !visit(lane, nose); hop++) {
    nose -= Math.max(0.01, world.network.lanes[lane].length);
    lane = nextLane(world, vehicle, world.network.lanes[lane], hop);
  }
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

function reportSignals(world: World): SignalReport[] {
  const { network, state } = world;
  const { vehicles } = state;
  const queued = new Uint32Array(state.lights.redAt.length);
  for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
    if (vehicles.id[vehicle] === 0 || vehicles.standingSteps[vehicle] < 2) continue;
    if (vehicles.nextGate[vehicle] === NONE) continue;
    // A bus's swing can put another gate just before the stop line.
    const gate = network.gates[vehicles.nextGate[vehicle]];
    const { gates, next, length } = network.lanes[gate.lane];
    const onward = gate.end > length - 1 && next.length > 0 ? network.lanes[next[0].lane].gates.slice(0, 1) : [];
    const way = [gate, ...gates.filter(({ line }) => line >= gate.line && line < gate.end), ...onward]
      .flatMap(({ lights }) => lights)
      .at(0);
    if (way) queued[way.light]++;
  }
  return state.signals.map(({ phase, stage, endsAt, greens }, index) => {
    const { id, firstLight } = network.signals[index];
    return {
      signalId: id,
      phase,
      stage,
      remaining: (endsAt - state.step) * STEP_SECONDS,
      lights: Uint8Array.from(greens, (_, movement) => colourOf(world, firstLight + movement)),
      queued: greens.reduce((sum, _, movement) => sum + queued[firstLight + movement], 0),
    };
  });
}

function reportVehicle(world: World, vehicle: number): VehicleReport {
  const { vehicles } = world.state;
  const lookAhead = lookAheadDistance(vehicles.speed[vehicle]);
  const points: number[] = [];
  walkRoute(world, vehicle, lookAhead, (lane, nose) => {
    const { curve } = world.network.lanes[lane];
    const end = Math.min(curve.length, nose + lookAhead);
    for (let distance = Math.max(0, nose); distance < end + LOOK_AHEAD_SPACING; distance += LOOK_AHEAD_SPACING) {
      const { x, y, z } = pointAt(curve, Math.min(distance, end));
      points.push(x, y, z);
    }
    return false;
  });
  const spawner = vehicles.spawner[vehicle];
  return {
    id: vehicles.id[vehicle],
    typeId: world.scene.vehicleTypes[vehicles.type[vehicle]].id,
    spawnerId: spawner < 0 ? undefined : world.scene.spawners[spawner].id,
    destinationId: world.network.nodeIds[vehicles.destination[vehicle]],
    speed: vehicles.speed[vehicle],
    cruisingSpeed: (world.network.nodeIds.length ? vehicles.cruisingSpeed : vehicles.pathSpeed)[vehicle],
    cause: CAUSES[vehicles.cause[vehicle]],
    lookAhead,
    lookAheadPoints: Float32Array.from(points),
  };
}
