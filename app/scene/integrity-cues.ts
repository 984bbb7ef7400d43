// The references of cues and heroes that lead nowhere.
import { ENTRANT_LISTS, refAmong, TARGET_LISTS } from './cues';
import { missing, type Fault } from './integrity';
import type { Scene } from './types';

const NOUNS = {
  spawners: 'spawner',
  heroes: 'hero',
  crossings: 'crossing',
  nodes: 'node',
  closures: 'closure',
  volumes: 'volume',
  players: 'player marker',
  vehicleTypes: 'vehicle type',
};

export function* brokenCues(scene: Scene): Generator<Fault> {
  function* check(id: string | undefined, lists: readonly (keyof typeof NOUNS)[], ...place: Fault['place']) {
    if (id === undefined || refAmong(scene, lists, id)) return;
    yield { place, cause: missing(lists.map((list) => NOUNS[list]).join(' or '), id) };
  }
  for (const [index, { vehicle }] of scene.heroes.entries())
    yield* check(vehicle, ['vehicleTypes'], 'heroes', index, 'vehicle');
  for (const [index, { when, actions }] of scene.cues.entries()) {
    if (when.on === 'enter') {
      yield* check(when.volume, ['volumes'], 'cues', index, 'when', 'volume');
      yield* check(when.from, ENTRANT_LISTS[when.who], 'cues', index, 'when', 'from');
      yield* check(when.type, ['vehicleTypes'], 'cues', index, 'when', 'type');
    }
    for (const [entry, action] of actions.entries())
      yield* check(action.target, TARGET_LISTS[action.do], 'cues', index, 'actions', entry, 'target');
  }
}
