// A bus line along each avenue that runs east and west, and along every other one that crosses them, so that any two
// places are at most one change apart.
import { lineOf, reachOf } from '../edits/roads/lines';
import { storable } from '../edits/storable';
import { offset, rightOf } from '../maths/vectors';
import { findById } from '../scene/lookup';
import type { SceneSource } from '../scene/schema';
import type { Road, Scene } from '../scene/types';
import type { TownSize } from './town-size';
import { AVENUE_EVERY, roadId, span, type Link } from './town-streets';

const COLOURS = ['#e5484d', '#3e8bff', '#30a46c', '#f5a524', '#a56eff', '#12a5b8', '#e93d9a'];
/** In blocks. Those across are shorter. */
const STOP_EVERY = { along: 2, across: 3 };
const FEWEST_ACROSS = 4;
const BUSY_FROM = 10_000;

export function townBuses(size: TownSize, streets: Scene): Pick<SceneSource, 'stops' | 'lines'> {
  const [columns, rows] = [span(size.halfColumns), span(size.halfRows)];
  const every = (lines: number[], step: number) => lines.filter((line) => line % step === 0);
  // The blocks at the very ends are left for the buses to turn round.
  const callsOn = (links: Link[], step: number): Road[] =>
    links
      .flatMap((link) => findById(streets.roads, roadId(link)) ?? [])
      .slice(1, -1)
      .filter((_, index, { length }) => index % step === Math.floor(((length - 1) % step) / 2));
  const along = every(rows, AVENUE_EVERY.rows).map((row) =>
    callsOn(
      columns.map((column) => ({ column, row, isEastward: true })),
      STOP_EVERY.along,
    ),
  );
  const across = every(columns, 2 * AVENUE_EVERY.columns).map((column) =>
    callsOn(
      rows.map((row) => ({ column, row, isEastward: false })),
      STOP_EVERY.across,
    ),
  );
  const routes = [
    ...along.filter(({ length }) => length >= 2),
    ...across.filter(({ length }) => length >= FEWEST_ACROSS),
  ];

  const stopId = (road: Road) => `stop-${road.id}`;
  function stopBeside(road: Road, name: string) {
    const line = lineOf(streets, road);
    const { point, direction } = line.at(line.length / 2);
    return {
      id: stopId(road),
      name,
      position: storable(offset(point, rightOf(direction), reachOf(streets, road) - 1)),
    };
  }
  return {
    stops: routes.flatMap((calls, line) => calls.map((road, at) => stopBeside(road, `Stop ${line + 1}.${at + 1}`))),
    lines: routes.map((calls, line) => ({
      id: `line-${line + 1}`,
      name: `Line ${line + 1}`,
      stops: calls.map(stopId),
      headway: size.citizens < BUSY_FROM ? 120 : 60,
      colour: COLOURS[line % COLOURS.length],
    })),
  };
}
