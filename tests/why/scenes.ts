import { createScene } from '../../app/scene/complete';
import { node, through } from '../rail/railways';
import { spawner } from '../support/runs';

/** Cars crawl over a track, and are still on it when a train comes. */
export const crawlingOverRails = () =>
  createScene({
    nodes: [node('west', -500, 0), node('x', 0, 0), node('east', 300, 0), node('north', 0, -30), node('south', 0, 60)],
    roads: [...through('rail', ['west', 'x', 'east']), ...through('street', ['north', 'x', 'south'])],
    spawners: [spawner('west', 30), spawner('north', 10, 10, { speed: { min: 0.5, max: 0.5 } })],
  });

/** Everyone on an avenue needs its outer lane, for a left turn that is never green. */
export const allTurningLeft = () =>
  createScene({
    nodes: [
      ...[node('west', -350, 0), node('side', -250, 60), node('join', -250, 0), node('east', 80, 0)],
      ...[node('light', 0, 0, { signal: { phases: [{ go: ['light-north'], green: 600 }] } }), node('north', 0, -80)],
    ],
    roads: [
      ...through('avenue', ['west', 'join', 'light', 'east']),
      ...through('street', ['side', 'join']),
      ...through('street', ['light', 'north']),
    ],
    spawners: [spawner('west', 2, 3, { to: ['north'] }), spawner('side', 3, 5, { to: ['north'] })],
  });

/** A side street whose drivers must cross a busy main road that has right of way. */
export const starvedSideStreet = () =>
  createScene({
    nodes: [
      ...[node('west', -200, 0), node('east', 200, 0), node('south', 0, 150)],
      node('tee', 0, 0, { control: 'priority', majorArms: ['west-tee', 'tee-east'] }),
    ],
    roads: [...through('street', ['west', 'tee', 'east']), ...through('street', ['south', 'tee'])],
    spawners: [
      spawner('west', 5, 5, { to: ['east'] }),
      spawner('east', 5.5, 5.5, { to: ['west'] }),
      spawner('south', 15, 15, { to: ['west'] }),
    ],
  });
