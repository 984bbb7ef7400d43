import { pointAt } from '../network/curve';
import { signalOfLight } from '../network/signal-index';
import type { LaneNetwork, NetworkLane } from '../network/types';
import { findById } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import { laneCapacity, signalCapacity, type Mix } from './capacity';
import type { Load } from './flows';
import { quotedName, ownerAt, quoted } from './lane-owner';
import { mixOf } from './reach';

/** Lanes side by side are never filled quite evenly. */
const SHARED_USE = 0.9;

export interface Bottleneck {
  /** Vehicles a minute. */
  capacity: number;
  position: Point;
  name: () => string;
}

/** The lanes themselves, each crossing on them, and the signal at their end. */
export function bottlenecksOf(scene: Scene, network: LaneNetwork, { lanes, flows }: Load): Bottleneck[] {
  const mix: Mix = flows.flatMap(({ spawner, rate }) => {
    const own = mixOf(scene, spawner);
    const total = own.reduce((sum, { weight }) => sum + weight, 0);
    return own.map(({ type, weight }) => ({ type, weight: (rate * weight) / total }));
  });
  const cruising = Math.max(...flows.map(({ spawner: { speed } }) => (speed.min + speed.max) / 2));
  const speedOn = ({ speedLimit, bendSpeeds }: NetworkLane) =>
    bendSpeeds.reduce((slowest, speed) => Math.min(slowest, speed), Math.min(cruising, speedLimit));
  const sumOver = (capacityOf: (lane: NetworkLane) => number) => lanes.reduce((sum, lane) => sum + capacityOf(lane), 0);
  const [first] = lanes;
  const start = pointAt(first.curve, 0);
  const limits: Bottleneck[] = [
    {
      capacity: (lanes.length > 1 ? SHARED_USE : 1) * sumOver((lane) => laneCapacity(mix, speedOn(lane))),
      position: start,
      name: () => quotedName(scene, ownerAt(scene, first, start)),
    },
  ];
  const signalName = (id: string) => () =>
    `the signal at ${quoted(findById(scene.crossings, id) ?? findById(scene.nodes, id)!)}`;
  const planOf = (light: number) => network.signals[signalOfLight(network, light)];
  const straightSpeed = Math.min(cruising, first.speedLimit);
  // Roads that leave a spawner's node in several directions have no signal in common.
  if (lanes.some((lane) => lane !== first && (!lane.road || lane.road.abreast[0] !== first.road?.abreast[0])))
    return limits;

  for (const { lights, line } of first.gates.filter((gate) => gate.lights.length > 0)) {
    const plan = planOf(lights[0].light);
    const capacity = lanes.length * signalCapacity(mix, straightSpeed, plan, lights);
    limits.push({ capacity, position: pointAt(first.curve, line), name: signalName(plan.id) });
  }
  const turnsFrom = ({ next }: NetworkLane) => next.map(({ lane }) => network.lanes[lane]).filter(({ turn }) => turn);
  const lightsAfter = (lane: NetworkLane) =>
    turnsFrom(lane).flatMap(({ gates }) => gates.flatMap(({ lights }) => lights));
  const light = lanes.flatMap(lightsAfter).at(0)?.light;
  const endsHere = flows.some(({ spawner }) => spawner.to?.some((id) => id === first.road?.toNode));
  if (light !== undefined && !endsHere) {
    const plan = planOf(light);
    const capacity = sumOver((lane) =>
      signalCapacity(
        mix,
        Math.min(straightSpeed, Math.max(1, ...turnsFrom(lane).map(speedOn))),
        plan,
        lightsAfter(lane),
      ),
    );
    limits.push({ capacity, position: pointAt(first.curve, first.length), name: signalName(plan.id) });
  }
  return limits;
}
