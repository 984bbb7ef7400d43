// A vehicle's whole way as one line. Where its route changes lanes the line cuts across.
import { keySamples } from '../../app/meshes/lane-strips';
import { pointAt } from '../../app/network/curve';
import { noseOf } from '../state/nose';
import type { World } from '../state/state';
import { lanesAhead } from './walk-route';

const CHANGE_LENGTH = 25;

/** x, y, z triples from its nose on, and their length in metres. */
export function routeLine(world: World, vehicle: number): { points: Float32Array; length: number } {
  const { lanes } = world.network;
  const nose = noseOf(world.state, vehicle);
  const route = lanesAhead(world, vehicle);
  const changesBefore = (at: number) =>
    at > 0 && at < route.length && !lanes[route[at]].previous.includes(route[at - 1]);
  const points: number[] = [];
  let length = -nose;
  route.forEach((lane, at) => {
    const { curve, turn } = lanes[lane];
    const cut = turn ? 0 : Math.min(CHANGE_LENGTH, curve.length / 3);
    const from = at === 0 ? nose : changesBefore(at) ? cut : 0;
    const to = Math.max(from, curve.length - (changesBefore(at + 1) ? cut : 0));
    const between = keySamples(curve)
      .map((sample) => sample * curve.spacing)
      .filter((distance) => distance > from && distance < to);
    for (const distance of [from, ...between, to]) {
      const { x, y, z } = pointAt(curve, distance);
      points.push(x, y, z);
    }
    length += curve.length;
  });
  return { points: Float32Array.from(points), length };
}
