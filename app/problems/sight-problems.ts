// Vehicles that appear or vanish where a player or a bookmarked camera would see it.
import type { Level } from '../art/level';
import { distanceBetween } from '../maths/vectors';
import { lowest } from '../picking/lens';
import type { Scene } from '../scene/types';
import { isInPlainSight } from '../sight/line-of-sight';
import { viewersOf } from '../sight/viewers';
import type { Site } from './comings-and-goings';
import { quotedName } from './lane-owner';
import { warning, type Problem } from './problem';

/** About a car's windows: what is lower than this does not hide one. */
const SEEN_HEIGHT = 1.2;

/** One for each site, which names the nearest that sees it. */
export function* seenComingOrGoing(scene: Scene, sites: Site[], level?: Level): Generator<Problem> {
  const viewers = viewersOf(scene);
  for (const { object, spots } of sites) {
    const sightings = spots.flatMap(({ point, event }) => {
      const body = { ...point, y: point.y + SEEN_HEIGHT };
      return viewers
        .filter((viewer) => isInPlainSight(scene, viewer, body, level))
        .map(({ kind, id, eye }) => ({ viewer: { kind, id }, point, event, metres: distanceBetween(eye, body) }));
    });
    const nearest = lowest(sightings, ({ metres }) => metres);
    if (!nearest) continue;
    const { viewer, point, metres } = nearest;
    const events = [...new Set(sightings.flatMap((each) => (each.viewer.id === viewer.id ? each.event : [])))];
    const name = quotedName(scene, object);
    const ends = events.map((event) => (event === 'appear' ? 'start' : 'end')).join(' and ');
    const what =
      object.kind === 'heroes'
        ? `${name} ${events.map((event) => (event === 'appear' ? 'appears' : 'vanishes')).join(' and ')}`
        : `Vehicles ${events.join(' and ')} at ${object.kind === 'paths' ? `the ${ends} of ` : ''}${name}`;
    const message = `${what} in plain sight of ${quotedName(scene, viewer)}, ${Math.round(metres)} m away.`;
    yield warning('in-plain-sight', message, [object, viewer], point);
  }
}
