// A square of signalised junctions of avenues, with a stub to the edge of the map all round.
import { createScene } from '../scene/complete';
import type { Scene } from '../scene/types';

/** Junctions along a side. The roads of a larger grid would pass the scene's limit on their total length. */
export const GRID_SIZE = { min: 1, max: 70 };
export const GRID_BLOCK = 200;
/** Four to a kilometre of lane: busy, and still flowing. */
const VEHICLES_PER_BLOCK = 3.2;

const nodeId = (column: number, row: number): string => `${column}:${row}`;
const avenue = (from: string, to: string) => ({ id: `${from}-${to}`, from, to, type: 'avenue' });

export const gridVehicles = (size: number): number =>
  Math.max(20, Math.round(2 * size * (size + 1) * VEHICLES_PER_BLOCK));

/** Centred on the origin. A node's id is its column and row, counted from 0 at the north-west junction. */
export function generateGrid(size: number): Scene {
  const isInside = (line: number) => line >= 0 && line < size;
  const metres = (line: number) => (line - (size - 1) / 2) * GRID_BLOCK;
  const lines = Array.from({ length: size + 2 }, (_, index) => index - 1);
  const cells = lines.flatMap((row) => lines.map((column) => [column, row])).filter((cell) => cell.some(isInside));
  return createScene({
    settings: { ambientVehicles: gridVehicles(size) },
    nodes: cells.map(([column, row]) => ({
      id: nodeId(column, row),
      position: { x: metres(column), y: 0, z: metres(row) },
      ...(isInside(column) && isInside(row) ? { control: 'signal' as const } : { isEdge: true }),
    })),
    roads: cells.flatMap(([column, row]) => [
      ...(isInside(row) && column < size ? [avenue(nodeId(column, row), nodeId(column + 1, row))] : []),
      ...(isInside(column) && row < size ? [avenue(nodeId(column, row), nodeId(column, row + 1))] : []),
    ]),
  });
}
