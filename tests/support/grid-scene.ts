import { createScene } from '../../app/scene/complete';

const BLOCK = 200;
/** Each way's direction, as [x, z], in the order in which each is a right turn from the one before. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** `size` × `size` signalised crossings of two-way streets made of paths, with or without turns between them. */
export function gridScene(size, ambientVehicles, { turns = false } = {}) {
  const middle = ((size - 1) * BLOCK) / 2;
  const at = (column, row) => ({ x: column * BLOCK - middle, y: 0, z: row * BLOCK - middle });
  const cells = Array.from({ length: size * size }, (_, cell) => [cell % size, Math.floor(cell / size)]);
  const place = (way, column, row, along) => {
    const [[dx, dz], { x, z }] = [WAYS[way], at(column, row)];
    return { x: x + dx * along - dz * 2, y: 0, z: z + dz * along + dx * 2, id: `${way}:${column}:${row}:${along}` };
  };
  const streets = WAYS.flatMap(([dx, dz], way) =>
    Array.from({ length: size }, (_, line) => {
      const passed = cells.filter(([column, row]) => (dx ? row : column) === line);
      if (dx + dz < 0) passed.reverse();
      const corners = turns ? passed.flatMap((cell) => [-2, 2].map((along) => place(way, ...cell, along * 5))) : [];
      const waypoints = [place(way, ...passed[0], -BLOCK), ...corners, place(way, ...passed.at(-1), BLOCK)];
      return { id: `street:${way}:${line}`, waypoints };
    }),
  );
  const turn = (way, cell, onto, corner) => ({
    id: `turn:${way}:${onto}:${cell}`,
    fork: { from: place(way, ...cell, -10).id, weight: 0.15 },
    waypoints: [{ ...place(way, ...cell, corner), id: `corner:${way}:${onto}:${cell}` }],
    join: place(onto, ...cell, 10).id,
  });
  const turnPaths = cells.flatMap((cell) =>
    WAYS.flatMap((_, way) => [turn(way, cell, (way + 1) % 4, -2), turn(way, cell, (way + 3) % 4, 2)]),
  );
  return createScene({
    settings: { ambientVehicles },
    paths: turns ? [...streets, ...turnPaths] : streets,
    crossings: cells.map((cell) => ({ id: `crossing:${cell}`, position: at(...cell) })),
  });
}
