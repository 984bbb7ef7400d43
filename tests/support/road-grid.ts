import { generateGrid } from '../../app/generate/grid';
import { node } from './random-roads';

const cellOf = (id) => id.split(':').map(Number);

/** The generated grid, varied, with its first junction at the origin and ambient trips between any two places. */
export function roadGrid(
  size,
  ambientVehicles,
  { block = 200, type = () => 'avenue', control = 'auto', seed = 1 } = {},
) {
  const grid = generateGrid(size);
  return {
    ...grid,
    settings: { ...grid.settings, ambientVehicles, seed },
    nodes: grid.nodes.map(({ id, isEdge }) =>
      node(id, ...cellOf(id).map((line) => line * block), { control: isEdge ? 'auto' : control }),
    ),
    roads: grid.roads.map((road) => {
      const [[column, row], [, nextRow]] = [road.from, road.to].map(cellOf);
      return { ...road, type: type(row === nextRow ? row : column + 1) };
    }),
  };
}
