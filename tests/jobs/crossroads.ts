import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';

const signalWith = (busy: number, quiet: number) => ({
  offset: 0,
  phases: [
    { go: ['west-middle'], green: busy, yellow: 3, allRed: 1 },
    { go: ['north-middle'], green: quiet, yellow: 3, allRed: 1 },
  ],
});

/** A busy street from the west, which has too little of the green, crosses a quiet one from the north. */
export const crossroads = createScene({
  nodes: [
    node('west', -120, 0),
    node('middle', 0, 0, { signal: signalWith(10, 30) }),
    node('east', 60, 0),
    node('north', 0, -80),
    node('south', 0, 60),
  ],
  roads: [
    road('west', 'middle', { name: 'Busy Street' }),
    road('east', 'middle'),
    road('north', 'middle', { name: 'Quiet Street' }),
    road('south', 'middle'),
  ],
  spawners: [
    { id: 'busy', on: 'west', to: ['east'], interval: { min: 4, max: 7 } },
    { id: 'quiet', on: 'north', to: ['south'], interval: { min: 9, max: 14 } },
  ],
});

export const withGreens = (busy: number, quiet: number, scene = crossroads) => ({
  ...scene,
  nodes: scene.nodes.map((each) => (each.id === 'middle' ? { ...each, signal: signalWith(busy, quiet) } : each)),
});
