// What a played bake is held to: the trace, and a seam like any other moment.
import { MathUtils, Vector3 } from 'three';
import { expect } from 'vitest';
import { BAKE_LIMITS } from '../../app/bake/options';
import { displayName } from '../../app/scene/lookup';
import { PEDESTRIAN_SIZE } from '../../sim/protocol/walkers';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { advance } from '../support/runs';
import { baked, SCENERY } from './player';

/** The furthest that a corner of any body is from where the trace has it. */
export function worstError(scene, { shownAt }, seconds) {
  const simulation = advance(new Simulation(scene), scene.settings.warmUp);
  let worst = 0;
  advance(simulation, seconds, () => {
    const [rows, shown] = [traceRows(simulation), shownAt(simulation.time, 'Vehicles', 'Pedestrians')];
    expect(shown.length).toBe(rows.length);
    for (const { x, y, z, heading, length, width } of rows) {
      const centre = new Vector3(x, y, z);
      const errors = shown
        .filter(({ position }) => position.distanceTo(centre) < 1)
        .flatMap(({ position, rotation }) => {
          // The trace has no pitch, so the corners are compared on the level.
          const ahead = new Vector3(0, 0, 1).applyQuaternion(rotation);
          const up = new Vector3(0, 1, 0);
          const off = [-1, 1].flatMap((side) =>
            [-1, 1].map((end) => {
              const corner = (degrees) =>
                new Vector3((side * width) / 2, 0, (end * length) / 2).applyAxisAngle(up, degrees);
              return corner(Math.atan2(ahead.x, ahead.z))
                .add(position)
                .distanceTo(corner(MathUtils.degToRad(heading)).add(centre));
            }),
          );
          return Math.max(...off);
        });
      worst = Math.max(worst, Math.min(...errors));
    }
  });
  return worst;
}

/** Speeds are read from the poses, so the keys are the closest: between coarser ones, any braking comes in steps. */
export const bakedLoop = (scene, seconds) =>
  baked(scene, { seconds, loop: true, tolerance: BAKE_LIMITS.tolerance.min, without: SCENERY });

/** A lap and the start of the next, as a trace. At the seam a body keeps its id if some node takes over its very pose and look. */
export function overSeam(scene, { shownAt }, seconds) {
  const groups = ['Vehicles', 'Pedestrians'];
  const [steps, ids] = [[], new Map()];
  let [lastId, before] = [0, []];
  for (let step = 0; step < 10 * seconds + 50; step++) {
    const time = (step % (10 * seconds)) / 10;
    const shown = shownAt(time, ...groups);
    const ending = step > 0 && time === 0 ? shownAt(seconds, ...groups) : undefined;
    const known = new Map(before.map(({ node }) => [node, ids.get(node)]));
    for (const { node, position, rotation } of shown) {
      const same = ending?.find((other) => other.node.getMesh() === node.getMesh() && other.position.equals(position));
      if (same) expect(same.rotation.angleTo(rotation)).toBeLessThan(0.002);
      ids.set(node, known.get(ending ? same?.node : node) ?? ++lastId);
    }
    const rowOf = ({ node, position, rotation }) => {
      const type = scene.vehicleTypes.find((each) => displayName(each) === node.getMesh().getName());
      const ahead = new Vector3(0, 0, 1).applyQuaternion(rotation);
      const [{ length, width }, heading] = [type ?? PEDESTRIAN_SIZE, MathUtils.radToDeg(Math.atan2(ahead.x, ahead.z))];
      return {
        time: step / 10,
        id: ids.get(node),
        ...position,
        heading,
        speed: undefined,
        length,
        width,
        kind: type?.id ?? 'pedestrian',
      };
    };
    const rows = shown.map(rowOf);
    const earlier = new Map(steps.at(-1)?.map((row) => [row.id, row]));
    for (const row of rows) {
      const was = earlier.get(row.id);
      if (!was) continue;
      row.speed = Math.min(40, 10 * Math.hypot(row.x - was.x, row.y - was.y, row.z - was.z));
      was.speed ??= row.speed;
    }
    steps.push(rows);
    before = shown;
  }
  return steps;
}

/** Where bodies come and go. */
export const endsIn = (steps) =>
  steps.slice(1).flatMap((rows, at) => {
    const only = (these, those) => these.filter(({ id }) => !those.some((other) => other.id === id));
    return [...only(rows, steps[at]), ...only(steps[at], rows)];
  });
