import { dab, FLAT_TERRAIN } from '../../app/edits/terrain-brush';
import { createScene } from '../../app/scene/complete';

export const hill = (x, z, radius, dabs = 4, terrain = FLAT_TERRAIN, kind = 'raise') =>
  Array.from({ length: dabs }).reduce((next) => dab(next, { kind, radius, strength: 1 }, { x, y: 0, z }), terrain);

export function randomHills({ between, pick }, relief = 1) {
  let terrain = { cellSize: pick([1.5, 4, 4, 11]), tiles: [] };
  for (let count = 0; count < 8; count++) {
    const [x, z, radius] = [between(-150, 150), between(-150, 150), between(20, 120)];
    terrain = hill(x, z, radius, pick([1, 2, 4]), terrain, pick(['raise', 'raise', 'lower']));
  }
  const tiles = terrain.tiles.map((tile) => ({ ...tile, heights: tile.heights.map((height) => height * relief) }));
  return { ...terrain, tiles };
}

export const node = (id, x, z, elevation) => ({
  id,
  position: { x, y: elevation ?? 0, z },
  ...(elevation && { elevation }),
});
export const road = (from, to, rest = {}) => ({ id: `${from}-${to}`, from, to, ...rest });

/** A road along X through nodes at `[x, elevation]`. */
export function roadAlong(...places) {
  const nodes = places.map(([x, elevation], index) => node(`n${index}`, x, 0, elevation));
  return createScene({ nodes, roads: nodes.slice(1).map(({ id }, index) => road(nodes[index].id, id)) });
}
