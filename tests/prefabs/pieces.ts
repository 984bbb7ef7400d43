import { createScene } from '../../app/scene/complete';
import { prefabOf } from '../../app/prefabs/prefab';

export const node = (id, x, z, rest = {}) => ({ id, position: { x, y: 0, z }, ...rest });

/** A tee with a protected turn, a ban, a lane set by hand and a bus lane. Its roads' names outlive their ids. */
export const tee = {
  nodes: [
    node('x', 300, 200, {
      name: 'Mill Tee',
      control: 'signal',
      bans: [{ from: 'south', to: 'west' }],
      connections: [{ from: 'east', lane: 1, to: [{ arm: 'south', lane: 0 }] }],
      signal: {
        offset: 4,
        phases: [
          { go: ['west', { from: 'east', to: 'west' }], green: 17 },
          { go: [{ from: 'east', to: 'south' }], green: 6 },
          { go: ['south'], green: 9 },
        ],
      },
    }),
    node('w', 240, 200),
    node('e', 360, 200),
    node('s', 310, 250),
  ],
  roads: [
    {
      id: 'west',
      name: 'West',
      from: 'w',
      to: 'x',
      type: 'avenue',
      laneAccess: [{ direction: 'forward', lane: 0, classes: ['bus'] }],
    },
    { id: 'east', name: 'East', from: 'x', to: 'e', type: 'avenue' },
    { id: 'south', name: 'South', from: 's', to: 'x', endDirection: { x: 0, y: 0, z: -1 } },
  ],
  spawners: [{ id: 'cars', on: 'e', to: ['w', 's'], interval: { min: 3, max: 3 }, vehicles: ['sedan'] }],
};

export const teeWith = (changes = {}) => prefabOf(createScene({ ...tee, ...changes }), [{ kind: 'nodes', id: 'x' }]);
