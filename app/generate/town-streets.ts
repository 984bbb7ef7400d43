// A lattice of blocks, cut to a ragged oval and bent. Every few lines is an avenue; between them some streets are left
// out, which makes T-junctions and blocks of different sizes. Outer corners become bends, and there are no dead ends.
import { storable } from '../edits/storable';
import { cosDegrees, sinDegrees } from '../maths/angles';
import { streamFor, uniform } from '../maths/random';
import { headingOf, minus, norm, unit } from '../maths/vectors';
import type { Point, Road, RoadNode } from '../scene/types';
import type { TownSize } from './town-size';

export interface Crossroads {
  column: number;
  row: number;
}

/** From a crossroads to the next one east or south. */
export interface Link extends Crossroads {
  isEastward: boolean;
}

export const AVENUE_EVERY = { columns: 4, rows: 5 };
const BOULEVARD_EVERY = 3;
const BOULEVARDS_FROM = 100_000;
const LEFT_OUT = 0.4;
/** In blocks: how far a corner is drawn in to lie on a quarter circle. */
const CORNER_CUT = 0.29;

const nodeId = ({ column, row }: Crossroads): string => `${column}:${row}`;
const endOf = ({ column, row, isEastward }: Link): Crossroads =>
  isEastward ? { column: column + 1, row } : { column, row: row + 1 };
export const roadId = (link: Link): string => `${nodeId(link)}${link.isEastward ? 'e' : 's'}`;

export const span = (half: number): number[] => {
  const most = Math.ceil(1.2 * half) + 1;
  return Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
};

/** Where a place on the lattice lies. Waves of two lengths bend the streets and vary the blocks. */
function bent({ blockLength, blockDepth, urbanity }: TownSize, column: number, row: number): Point {
  const [x, z] = [column * blockLength, row * blockDepth];
  const wave = (metres: number, length: number, phase: number) => sinDegrees((360 * metres) / length + phase);
  return {
    x: x + 26 * wave(z + 0.3 * x, 830, 20) + 300 * urbanity * wave(z, 7300, 0),
    y: 0,
    z: z + 42 * wave(x, 1350, 0) + 9 * wave(z + 0.5 * x, 610, 70) + 380 * urbanity * wave(x + 0.3 * z, 8100, 0),
  };
}

/** A block is named for its north-west corner. */
function isBuilt({ halfColumns, halfRows }: TownSize, column: number, row: number): boolean {
  const [x, z] = [(column + 0.5) / halfColumns, (row + 0.5) / halfRows];
  const heading = headingOf({ x, y: 0, z });
  return norm(x, z) < 1 + 0.08 * sinDegrees(3 * heading + 40) + 0.05 * cosDegrees(5 * heading);
}

function typeOf({ citizens, hasAvenues }: TownSize, { column, row, isEastward }: Link): string {
  const line = isEastward ? row / AVENUE_EVERY.rows : column / AVENUE_EVERY.columns;
  if (!hasAvenues || !Number.isInteger(line)) return 'street';
  if (citizens >= BOULEVARDS_FROM && line % BOULEVARD_EVERY === 0) return 'boulevard';
  return line === 0 || citizens >= 10_000 ? 'avenue' : 'street';
}

function linksOf(size: TownSize): Link[] {
  const all = span(size.halfRows).flatMap((row) =>
    span(size.halfColumns).flatMap((column): Link[] => {
      const here = isBuilt(size, column, row);
      return [
        ...(here || isBuilt(size, column, row - 1) ? [{ column, row, isEastward: true }] : []),
        ...(here || isBuilt(size, column - 1, row) ? [{ column, row, isEastward: false }] : []),
      ];
    }),
  );
  const arms = new Map<string, number>();
  const endsOf = (link: Link) => [nodeId(link), nodeId(endOf(link))];
  for (const id of all.flatMap(endsOf)) arms.set(id, (arms.get(id) ?? 0) + 1);
  return all.filter((link) => {
    const { column, row, isEastward } = link;
    const isThrough = (isEastward ? row % AVENUE_EVERY.rows : column % AVENUE_EVERY.columns) === 0;
    const isInner = isBuilt(size, column, row) && isBuilt(size, column - +!isEastward, row - +isEastward);
    const isSpare = isInner && !isThrough && endsOf(link).every((id) => arms.get(id) === 4);
    if (!isSpare || uniform(streamFor(0, roadId(link)), 0) > LEFT_OUT * (isEastward ? 0.5 : 1)) return true;
    for (const id of endsOf(link)) arms.set(id, 3);
    return false;
  });
}

export function townStreets(size: TownSize): { nodes: RoadNode[]; roads: Road[] } {
  const links = linksOf(size);
  // For each crossroads, how many arms it has, and the sum of their directions.
  const meetings = new Map<string, Crossroads & { arms: number; east: number; south: number }>();
  for (const link of links) {
    for (const [{ column, row }, sign] of [
      [link, 1],
      [endOf(link), -1],
    ] as const) {
      const id = nodeId({ column, row });
      const meeting = meetings.get(id) ?? meetings.set(id, { column, row, arms: 0, east: 0, south: 0 }).get(id)!;
      meeting.arms++;
      meeting[link.isEastward ? 'east' : 'south'] += sign;
    }
  }

  /** The point some way east and south of a crossroads, in blocks. */
  function beside(id: string, eastward: number, southward: number): Point {
    const { column, row, arms, east, south } = meetings.get(id)!;
    const cut = arms === 2 ? CORNER_CUT : 0;
    return bent(size, column + cut * east + eastward, row + cut * south + southward);
  }

  function directionAt(id: string, { isEastward }: Link): Point {
    const { arms, east, south } = meetings.get(id)!;
    const aslant = arms === 2 ? -east * south : 0;
    const [eastward, southward] = isEastward ? [1, aslant] : [aslant, 1];
    return storable(unit(minus(beside(id, eastward / 100, southward / 100), beside(id, 0, 0))));
  }

  return {
    nodes: [...meetings.keys()].map((id) => ({ id, position: storable(beside(id, 0, 0)), control: 'auto' })),
    roads: links.map((link) => {
      const [from, to] = [nodeId(link), nodeId(endOf(link))];
      const [startDirection, endDirection] = [directionAt(from, link), directionAt(to, link)];
      return { id: roadId(link), from, to, type: typeOf(size, link), startDirection, endDirection };
    }),
  };
}
