import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { path, spawner } from '../support/runs';

export const SPEED = 12;
const XS = [0, 170, 420];
const arrivals = (on, rest = {}) =>
  spawner(on, 5, 9, { speed: { min: SPEED, max: SPEED }, vehicles: ['sedan'], ...rest });

/** Three crossings on a pair of paths, each with a cycle of its own. The street goes second at the last. */
export const onPaths = () =>
  createScene({
    paths: [
      path('east', [
        [-150, 2],
        [520, 2],
      ]),
      path('west', [
        [520, -2],
        [-150, -2],
      ]),
    ],
    crossings: XS.map((x, at) => {
      const phases = [
        { go: ['east', 'west'], green: 20 + 2 * at },
        { go: ['north', 'south'], green: 20 - 5 * at, yellow: 4 },
      ];
      return { id: `s${at}`, position: { x, y: 0, z: 0 }, signal: { phases: at === 2 ? phases.reverse() : phases } };
    }),
    spawners: [arrivals('east')],
  });

/** The same on an avenue, whose junctions have automatic plans. */
export const onRoads = (drivingSide = 'right', type = 'avenue') =>
  createScene({
    settings: { drivingSide },
    nodes: [
      node('w', -150, 0),
      node('e', 520, 0),
      ...XS.flatMap((x, at) => [
        node(`s${at}`, x, 0, { control: 'signal' }),
        node(`n${at}`, x, -70),
        node(`b${at}`, x, 70),
      ]),
    ],
    roads: [
      ...['w', 's0', 's1', 's2'].map((from, at) => road(from, ['s0', 's1', 's2', 'e'][at], { type })),
      ...XS.flatMap((_, at) =>
        [`n${at}`, `b${at}`].map((end) => road(end, `s${at}`, { type: at === 1 ? 'avenue' : 'street' })),
      ),
    ],
    spawners: [arrivals('w', { to: ['e'] })],
  });

export const ref = (kind, id) => ({ kind, id });
