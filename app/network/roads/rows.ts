// A row is roads end to end with only plain joints between. Its lanes run on unbroken, so a long road drawn as many
// segments is still one lane for each of its lanes.
import type { Point } from '../../scene/types';
import { cornersBetween, curveThrough } from '../curve';
import { easeKinks } from '../ease-kinks';
import type { Curve } from '../layout-types';
import { serialOf, type Memo } from '../memo';
import type { Shapes, Site } from './shapes';
import { lineBeside, type Strip, type StripEnd } from './strips';
import type { Turn } from './types';

/** One direction of a road: from the end that it starts at. */
type Way = StripEnd;

export const offsetsOf = ({ strip, isStart }: Way) => (isStart ? strip.profile.forward : strip.profile.backward);
export const startOf = ({ strip, isStart }: Way) => (isStart ? strip.from : strip.to)!;
export const endOf = ({ strip, isStart }: Way) => (isStart ? strip.to : strip.from)!;

/** Each row starts at a node where something happens or, on a ring road that has none, at its first road. */
export function rowsOf(strips: Strip[], { sites }: Shapes): Way[][] {
  const ways = strips
    .flatMap((strip) => (strip.path ? [] : [true, false].map((isStart) => ({ strip, isStart }))))
    .filter((way) => offsetsOf(way).length > 0);
  const taken = [new Set<Strip>(), new Set<Strip>()];
  const isTaken = ({ strip, isStart }: Way) => taken[Number(isStart)].has(strip);
  const starts = ways.filter((way) => !sites.get(startOf(way))!.runsThrough);
  const rows: Way[][] = [];
  for (const start of [...starts, ...ways]) {
    const row: Way[] = [];
    for (let way: Way | undefined = start; way && !isTaken(way); way = wayOn(way, sites.get(endOf(way))!)) {
      taken[Number(way.isStart)].add(way.strip);
      row.push(way);
    }
    if (row.length > 0) rows.push(row);
  }
  return rows;
}

function wayOn({ strip }: Way, { ends, runsThrough }: Site): Way | undefined {
  return runsThrough ? ends.find((end) => end.strip !== strip) : undefined;
}

export function curveOfRow(row: Way[], place: number, { sites, spans }: Shapes, curves: Memo<Curve>): Curve {
  const pieces = row.map((way) => {
    const { start, end } = spans.get(way.strip)!;
    const { junction, runsThrough } = sites.get(endOf(way))!;
    const isOwn = (turn: Turn) => turn.from === way.strip.id && turn.fromLane === place;
    const joint = runsThrough && junction.kerbs.length > 0 ? junction.turns.find(isOwn)?.curve : undefined;
    return {
      strip: way.strip,
      from: way.isStart ? start : end,
      to: way.isStart ? end : start,
      toRight: offsetsOf(way)[place],
      joint,
    };
  });
  const key = pieces.map(({ strip, from, to, toRight, joint }) => [
    serialOf(strip.curve),
    from,
    to,
    toRight,
    joint && serialOf(joint),
  ]);
  const corners = (): Point[] =>
    pieces.flatMap(({ strip, from, to, toRight, joint }) => [
      // At a flush joint the two ends can miss each other by a hair, which would read as a kink.
      ...lineBeside(strip, from, to, toRight).slice(0, strip === pieces.at(-1)!.strip || joint ? undefined : -1),
      ...(joint ? cornersBetween(joint, 0, joint.length) : []),
    ]);
  return curves.get(key.join(';'), () => easeKinks(curveThrough(corners())));
}
