import { createScene } from '../../app/scene/complete';

/** Junctions' places along the main road, and the seconds between vehicles from the north and the south at each. */
const JUNCTIONS = [
  { x: 0, north: 18, south: 24 },
  { x: 220, north: 9, south: 12 },
  { x: 400, north: 30, south: 20 },
  { x: 680, north: 12, south: 8 },
  { x: 880, north: 24, south: 36 },
];
const STUB = 160;

const node = (id, x, z, rest = {}) => ({ id, position: { x, y: 0, z }, ...rest });
const road = (from, to, type) => ({ id: `${from}-${to}`, from, to, type });
const flow = (on, to, seconds) => ({
  id: `${on} to ${to.join(' or ')}`,
  on,
  to,
  interval: { min: seconds / 2, max: seconds * 1.5 },
});

/** A busy avenue with quieter side streets, whose signals share their time evenly and all change together. */
export function unevenCorridor(count = JUNCTIONS.length) {
  const junctions = JUNCTIONS.slice(0, count).map((junction, index) => ({ ...junction, id: `j${index + 1}` }));
  const along = ['west', ...junctions.map(({ id }) => id), 'east'];
  const avenue = along.slice(1).map((id, index) => road(along[index], id, 'avenue'));
  const phase = (go) => ({ go, green: 25, yellow: 3.5, allRed: 2 });
  return createScene({
    nodes: [
      node('west', -STUB, 0),
      node('east', junctions.at(-1).x + STUB, 0),
      ...junctions.flatMap(({ id, x }, index) => {
        const phases = [phase([avenue[index].id, avenue[index + 1].id]), phase([`${id}n-${id}`, `${id}s-${id}`])];
        return [
          node(id, x, 0, { name: `Junction ${index + 1}`, control: 'signal', signal: { offset: 0, phases } }),
          node(`${id}n`, x, -STUB),
          node(`${id}s`, x, STUB),
        ];
      }),
    ],
    roads: [...avenue, ...junctions.flatMap(({ id }) => [road(`${id}n`, id, 'street'), road(`${id}s`, id, 'street')])],
    spawners: [
      flow('west', ['east'], 3.2),
      flow('east', ['west'], 5),
      ...junctions.flatMap(({ id, north, south }) => [
        flow(`${id}n`, [`${id}s`, 'west'], north),
        flow(`${id}s`, [`${id}n`], south),
      ]),
    ],
  });
}

/** One junction of it, whose traffic is soon over, so that trials are quick. */
export function briefRush() {
  const scene = unevenCorridor(1);
  const spawners = scene.spawners.map((spawner) => ({ ...spawner, count: Math.ceil(40 / spawner.interval.max) }));
  return { ...scene, spawners };
}
