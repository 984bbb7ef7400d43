// Sorts lanes into square tiles of ribbons, each of which lasts as long as its curves do.
import type { Curve, Lane } from '../network/layout-types';
import { lineOfCurve, stripsAlong, type Strips } from './lane-strips';

const TILE_SIZE = 1024;

export interface LaneTile {
  key: number;
  /** Turns have tiles of their own, being most of the geometry and of no use from afar. */
  isOfTurns: boolean;
  /** Indices into the lanes, in the order of the strips. */
  members: number[];
}

export function tilesOf(
  lanes: Pick<Lane, 'curve' | 'turn'>[],
  isWanted: (lane: number) => boolean = () => true,
): LaneTile[] {
  const tiles = new Map<number, LaneTile>();
  lanes.forEach(({ curve, turn }, lane) => {
    if (!isWanted(lane)) return;
    const points = curve.endsOf(0);
    const isOfTurns = turn !== undefined;
    const key =
      2 * (Math.floor(points[0] / TILE_SIZE) * TILE_SIZE + Math.floor(points[2] / TILE_SIZE)) + Number(isOfTurns);
    (tiles.get(key) ?? tiles.set(key, { key, isOfTurns, members: [] }).get(key)!).members.push(lane);
  });
  return [...tiles.values()];
}

export const stripsOfCurves = (curves: Curve[]): Strips => stripsAlong(curves.map(lineOfCurve));
