// The lanes that an obstacle is in the way on.
import { dot, minus, norm, turned } from '../../app/maths/vectors';
import { cellCount, directionAt, pointAt } from '../../app/network/curve';
import { boxAround, searchOf } from '../../app/network/lane-index';
import type { Lane } from '../../app/network/layout-types';
import type { Obstacle } from './state';

/** Half of a wide vehicle, and a little more. */
const SIDE_ROOM = 1.45;
const HEADROOM = 2.5;

export function* footprintOf(lanes: Lane[], { position, heading, length, width, speed }: Obstacle) {
  const [ahead, aside] = [turned({ x: 0, y: 0, z: 1 }, heading), turned({ x: 1, y: 0, z: 0 }, heading)];
  const reach = norm(length, width) / 2 + SIDE_ROOM;
  for (const lane of searchOf(lanes)(boxAround(position), reach)) {
    const { curve } = lanes[lane];
    let [first, last] = [Infinity, -Infinity];
    for (let sample = 0; sample <= cellCount(curve); sample++) {
      const away = minus(pointAt(curve, sample * curve.spacing), position);
      const gap = norm(
        Math.max(0, Math.abs(dot(away, ahead)) - length / 2),
        Math.max(0, Math.abs(dot(away, aside)) - width / 2),
      );
      if (gap < SIDE_ROOM && Math.abs(away.y) < HEADROOM) [first, last] = [Math.min(first, sample), sample];
      // Nothing nearer along the lane than that gap can be in reach.
      else sample += Math.max(0, Math.floor((gap - SIDE_ROOM) / curve.spacing) - 1);
    }
    if (first > last) continue;
    const [from, to] = [first * curve.spacing, last * curve.spacing];
    yield { lane, from, to, speed: Math.max(0, speed * dot(ahead, directionAt(curve, from))) };
  }
}
