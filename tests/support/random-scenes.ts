import { uniform } from '../../app/maths/random';
import { createScene } from '../../app/scene/complete';
import { path, spawner } from './runs';

export function dice(seed) {
  let draws = 0;
  const between = (min, max) => min + (max - min) * uniform(seed, draws++);
  return {
    between,
    chance: (share) => between(0, 1) < share,
    pick: (options) => options[Math.floor(between(0, options.length))],
  };
}

function wander({ between }, start, heading, legs) {
  const points = [start];
  for (let leg = 0; leg < legs; leg++) {
    const [x, z] = points.at(-1);
    const length = between(12, 70);
    points.push([x + length * Math.sin(heading), z + length * Math.cos(heading)]);
    heading += between(-1.7, 1.7);
  }
  return points;
}

/** A careless designer's scene: paths that cross at any angle, fork, join, loop and are traced over one another. */
export function randomScene(seed) {
  const roll = dice(seed);
  const { between, chance, pick } = roll;
  const paths = [];
  for (let index = 0, count = between(2, 7); index < count; index++) {
    const id = `p${index}`;
    const host = pick(paths);
    const bearing = between(0, 2 * Math.PI);
    const start = [90 * Math.sin(bearing), 90 * Math.cos(bearing)];
    const rest = { cornerRadius: pick([3, 8, 8, 8, 20]) };
    if (host && chance(0.25)) {
      const slip = pick([0, 0.5, 2.5]);
      const traced = host.waypoints.slice(0, 3).map(({ x, z }) => [x + between(-slip, slip), z + between(-slip, slip)]);
      const [[x0, z0], [x1, z1]] = traced.slice(-2);
      const onward = wander(roll, traced.pop(), Math.atan2(x1 - x0, z1 - z0) + between(-1.5, 1.5), 2);
      paths.push(path(id, [...traced, ...onward], rest));
    } else if (host && chance(0.3)) {
      const [before, at] = host.waypoints;
      const heading = Math.atan2(at.x - before.x, at.z - before.z) + between(-1.6, 1.6);
      paths.push(path(id, wander(roll, [at.x, at.z], heading, 3).slice(1), { ...rest, fork: { from: at.id } }));
    } else if (host && between(0, 1) < 0.3) {
      const [at, after] = host.waypoints.slice(-2);
      const heading = Math.atan2(at.x - after.x, at.z - after.z) + between(-1.6, 1.6);
      paths.push(path(id, wander(roll, [at.x, at.z], heading, 3).slice(1).reverse(), { ...rest, join: at.id }));
    } else if (chance(0.15)) {
      const corners = [0, 1, 2, 3, 4].map((corner) => [corner * 1.2566, between(30, 70)]);
      const points = corners.map(([angle, radius]) => [radius * Math.sin(angle), radius * Math.cos(angle)]);
      paths.push(path(id, points, { ...rest, closed: true }));
    } else {
      paths.push(path(id, wander(roll, start, bearing + Math.PI + between(-0.4, 0.4), 5), rest));
    }
  }
  const crossings = [0, 1]
    .filter(() => chance(0.5))
    .map((index) => {
      const { x, z } = pick(pick(paths).waypoints);
      return { id: `c${index}`, position: { x, y: 0, z }, heading: between(0, 360), size: between(14, 30) };
    });
  const mix = pick([[], ['sedan', 'van'], ['hatchback', 'truck', 'bus']]);
  const spawners = paths.map(({ id }) => spawner(id, between(1, 4), between(4, 9), { count: 12, vehicles: mix }));
  return createScene({ settings: { seed, drivingSide: pick(['left', 'right']) }, paths, crossings, spawners });
}
