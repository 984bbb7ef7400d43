import { createScene } from '../../app/scene/complete';
import { auditedRun, spawner } from '../support/runs';

export const at = (x, z, y = 0) => ({ x, y, z });

export const walkers = (on, interval, rest = {}) => ({
  ...spawner(on, interval),
  id: `people-${on}`,
  pedestrians: true,
  ...rest,
});

export const footpath = (id, points, rest = {}) => ({
  id,
  footpath: true,
  waypoints: points.map(([x, z]) => at(x, z)),
  ...rest,
});

const MIX = ['sedan', 'sedan', 'van', 'bus'];

/** A busy road with a crosswalk halfway, and a footpath up to it from each side. */
export const midBlock = (settings = {}, { type = 'street', node = {} } = {}) =>
  createScene({
    settings,
    nodes: [
      { id: 'west', position: at(-150, 0) },
      { id: 'zebra', position: at(0, 0), crosswalks: true, ...node },
      { id: 'east', position: at(150, 0) },
      { id: 'door', position: at(0, 40) },
    ],
    roads: [
      { id: 'a', from: 'west', to: 'zebra', type },
      { id: 'b', from: 'zebra', to: 'east', type },
    ],
    paths: [
      footpath('north', [
        [0, -40],
        [0, type === 'street' ? -6 : -11],
      ]),
      footpath('south', [
        [0, 40],
        [0, type === 'street' ? 6 : 11],
      ]),
    ],
    spawners: [
      spawner('west', 2, 4, { to: ['east'], vehicles: MIX }),
      spawner('east', 2, 4, { to: ['west'], vehicles: MIX }),
      walkers('north', 1, { to: ['door'] }),
    ],
  });

export const ARMS = { north: at(0, -65), east: at(65, 0), south: at(0, 65), west: at(-65, 0) };

/** Traffic and people from each arm to the three others. */
export function crossroads(settings = {}, { type = 'street', node = {}, cars = 10, people = 4 } = {}) {
  const ends = Object.keys(ARMS);
  const others = (end) => ends.filter((other) => other !== end);
  return createScene({
    settings,
    nodes: [{ id: 'middle', position: at(0, 0), ...node }, ...ends.map((id) => ({ id, position: ARMS[id] }))],
    roads: ends.map((end) => ({ id: `${end}-road`, from: end, to: 'middle', type })),
    spawners: ends.flatMap((end) => [
      spawner(end, cars / 2, cars * 1.5, { to: others(end), vehicles: MIX }),
      walkers(end, people, { to: others(end) }),
    ]),
  });
}

/** An audited run that also follows the pedestrians: the longest wait, the longest stride, and how many finished. */
export async function walkedRun(scene, seconds, watch = (_rows, _simulation) => {}) {
  let last = new Map();
  const people = { longestWait: 0, longestStride: 0, finished: 0 };
  const run = await auditedRun(scene, seconds, {
    watch(rows, simulation) {
      const now = new Map();
      for (const row of rows.filter(({ kind }) => kind === 'pedestrian')) {
        const before = last.get(row.id);
        const movedAt = row.speed > 0 || !before ? row.time : before.movedAt;
        people.longestWait = Math.max(people.longestWait, row.time - movedAt);
        if (before)
          people.longestStride = Math.max(people.longestStride, Math.hypot(row.x - before.x, row.z - before.z));
        now.set(row.id, { ...row, movedAt });
      }
      for (const id of last.keys()) people.finished += Number(!now.has(id));
      last = now;
      watch(rows, simulation);
    },
  });
  return { ...run, people };
}
