// A way's lanes in each direction. Tags list lanes from the driver's left, and a scene counts them from the kerb.
import { clamp } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import type { MapLane, MapWay, TurnArrow } from '../street-map';
import type { Tags } from './elements';

type Direction = 'forward' | 'backward';

const ARROWS = new Map<string, TurnArrow>([
  ['left', 'left'],
  ['sharp_left', 'left'],
  ['slight_left', 'slight-left'],
  ['through', 'through'],
  ['slight_right', 'slight-right'],
  ['right', 'right'],
  ['sharp_right', 'right'],
]);

export function lanesOf(tags: Tags, isOneWayByKind: boolean, keepsLeft: boolean): Pick<MapWay, Direction> {
  const only = onlyDirection(tags.oneway, isOneWayByKind);
  const tagFor = (key: string, direction: Direction) => tags[`${key}:${direction}`] ?? (only && tags[key]);
  const counted = (text: string | undefined) => (parseInt(text ?? '') > 0 ? parseInt(text!) : undefined);
  const stated = (direction: Direction) =>
    counted(tagFor('lanes', direction)) ?? tagFor('turn:lanes', direction)?.split('|').length;
  const shared = counted(tags.lanes) && counted(tags.lanes)! - (counted(tags['lanes:both_ways']) ?? 0);

  function countOf(direction: Direction): number {
    if (only)
      return direction !== only ? 0 : (stated(only) ?? (/^(motorway|trunk|primary)$/.test(tags.highway) ? 2 : 1));
    const opposite = stated(direction === 'forward' ? 'backward' : 'forward');
    if (!shared) return stated(direction) ?? 1;
    const half = direction === 'forward' ? Math.ceil(shared / 2) : Math.floor(shared / 2);
    return Math.max(1, stated(direction) ?? (opposite ? shared - opposite : half));
  }

  function lanesGoing(direction: Direction): MapLane[] {
    const count = clamp(countOf(direction), 0, LIMITS.lanes.max);
    const byLane = (key: string) => {
      const values = tagFor(`${key}:lanes`, direction)?.split('|');
      return values?.length !== count ? undefined : keepsLeft ? values : values.reverse();
    };
    const [turns, buses] = [byLane('turn'), byLane('bus') ?? byLane('psv')];
    const side = (direction === 'forward') === keepsLeft ? 'left' : 'right';
    const hasBusway = [tags.busway, tags['busway:both'], tags[`busway:${side}`]].includes('lane');
    const atKerb = counted(tagFor('lanes:bus', direction) ?? tagFor('lanes:psv', direction)) ?? Number(hasBusway);
    const isForBuses = Array.from({ length: count }, (_, lane) =>
      buses ? buses[lane] === 'designated' : lane < atKerb,
    );
    return isForBuses.map((isBusLane, lane) => ({
      arrows: turns && arrowsOf(turns[lane], keepsLeft),
      // The way is open to cars, so some lane must be.
      classes: isBusLane && isForBuses.includes(false) ? ['bus', 'taxi'] : undefined,
    }));
  }
  return { forward: lanesGoing('forward'), backward: lanesGoing('backward') };
}

function onlyDirection(oneway: string | undefined, isOneWayByKind: boolean): Direction | undefined {
  const value = oneway?.split(';')[0].trim() ?? '';
  if (/^(-1|reverse)$/.test(value)) return 'backward';
  if (/^(no|false|0|alternating)$/.test(value)) return undefined;
  return isOneWayByKind || /^(yes|true|1|reversible)$/.test(value) ? 'forward' : undefined;
}

/** A lane with no arrow, beside lanes that have them, goes straight on. */
function arrowsOf(text: string, keepsLeft: boolean): TurnArrow[] {
  const across = keepsLeft ? 'right' : 'left';
  return text.split(';').map((word) => ARROWS.get(word.trim() === 'reverse' ? across : word.trim()) ?? 'through');
}
