import { createScene } from '../../app/scene/complete';

const node = (id: string, x: number, z: number, rest = {}) => ({ id, position: { x, y: 0, z }, ...rest });
const road = (id: string, from: string, to: string, type = 'street') => ({ id, from, to, type });

/** An avenue from west to east crosses a street. Nothing is set by hand. */
export const crossroads = {
  nodes: [
    node('middle', 0, 0, { control: 'signal' }),
    node('w', -120, 0),
    node('e', 120, 0),
    node('n', 0, -120),
    node('s', 0, 120),
  ],
  roads: [
    road('west', 'w', 'middle', 'avenue'),
    road('east', 'middle', 'e', 'avenue'),
    road('north', 'n', 'middle'),
    road('south', 'middle', 's'),
  ],
  spawners: [{ id: 'commuters', on: 'w', to: ['e', 'n'], interval: { min: 2, max: 4 } }],
};

/** The same with a bit of everything: hand-set entries, a type of its own, a plain joint and a path for an arm. */
export const townScene = createScene({
  roadTypes: [{ id: 'quay', name: 'Quay', lanes: { forward: 2, backward: 0 } }],
  nodes: [
    node('middle', 0, 0, {
      majorArms: ['west', 'east'],
      bans: [{ from: 'north', to: 'east' }],
      connections: [{ from: 'west', lane: 1, to: [{ arm: 'north', lane: 0 }] }],
      signal: {
        phases: [
          { go: ['west', 'east'], green: 30 },
          { go: ['north', { from: 'south', to: 'north' }], green: 12 },
        ],
      },
    }),
    ...crossroads.nodes
      .slice(1)
      .map((end) => (end.id === 'e' ? { ...end, bans: [{ from: 'east', to: 'drive' }] } : end)),
    node('harbour', 0, 220),
  ],
  roads: [...crossroads.roads, road('waterside', 's', 'harbour', 'quay')],
  paths: [{ id: 'drive', fork: { from: 'e' }, waypoints: [{ x: 180, y: 0, z: 30 }] }],
  crossings: [{ id: 'lights', position: { x: 160, y: 0, z: 20 } }],
  spawners: crossroads.spawners,
});
