import { createScene } from '../../app/scene/complete';
import { node, road } from './random-roads';

/** `size` × `size` junctions, with a stub to a dead end all round. */
export function roadGrid(
  size,
  ambientVehicles,
  { block = 200, type = () => 'avenue', control = 'auto', seed = 1 } = {},
) {
  const isInside = (at) => at >= 0 && at < size;
  const range = Array.from({ length: size + 2 }, (_, at) => at - 1);
  const cells = range.flatMap((row) => range.map((column) => [column, row])).filter((cell) => cell.some(isInside));
  const id = (column, row) => `${column}:${row}`;
  return createScene({
    settings: { ambientVehicles, seed },
    nodes: cells.map(([column, row]) =>
      node(id(column, row), column * block, row * block, isInside(column) && isInside(row) ? { control } : {}),
    ),
    roads: cells.flatMap(([column, row]) => [
      ...(isInside(row) && column < size ? [road(id(column, row), id(column + 1, row), { type: type(row) })] : []),
      ...(isInside(column) && row < size
        ? [road(id(column, row), id(column, row + 1), { type: type(column + 1) })]
        : []),
    ]),
  });
}
