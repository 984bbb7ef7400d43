// A scene's triangles as the viewport draws them, roads bent as its vertex shader bends them.
import { INSTANCE, mergeBatches } from '../../app/meshes/roads/batches';
import { DASHED } from '../../app/meshes/roads/road-mesh';
import { RoadDetail } from '../../app/meshes/roads/road-scenery';
import { RoadTiles } from '../../app/meshes/roads/road-tiles';
import { pathScenery } from '../../app/meshes/scenery';

const [tiling, details] = [new RoadTiles(), new Map()];

/** With every tile in full detail, and what earlier scenes had built kept as the viewport keeps it. */
export function buildScenery(scene) {
  tiling.show(scene);
  const built = [...tiling.tiles.values()].map((tile) => {
    const detail = details.get(tile.key) ?? details.set(tile.key, new RoadDetail()).get(tile.key);
    detail.show(scene, tile, tiling.around(tile));
    while (detail.advance());
    return detail.value;
  });
  const all = [pathScenery(scene), ...built];
  return {
    tiles: all.flatMap(({ tiles }) => tiles),
    roads: mergeBatches(built.flatMap(({ roads }) => roads)),
    signals: all.flatMap(({ signals }) => signals),
  };
}

/** Mirrors renderer/viewport/roads/road-material.ts. Gives x, y, z and the metres along the road. */
export function bend(instance, [toRight, up, step]) {
  const [p0, p1, p2, p3] = [0, 3, 6, 9].map((at) => [...instance.subarray(at, at + 3)]);
  const t = Math.min(step / instance[INSTANCE.steps], 1);
  const u = 1 - t;
  const blend = (a, b, c, d) => u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d;
  const [x, y, z] = [0, 1, 2].map((axis) => blend(p0[axis], p1[axis], p2[axis], p3[axis]));
  const [dx, dz] = [0, 2].map((k) => u * u * (p1[k] - p0[k]) + 2 * u * t * (p2[k] - p1[k]) + t * t * (p3[k] - p2[k]));
  const run = Math.hypot(dx, dz);
  const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  const [from, to] = [instance[INSTANCE.from], instance[INSTANCE.to]];
  const along = blend(from, from + distance(p0, p1), to - distance(p2, p3), to);
  return [x - (dz / run) * toRight, y + Math.max(up, -Math.abs(y)), z + (dx / run) * toRight, along];
}

export const instancesOf = ({ instances }) =>
  Array.from({ length: instances.length / INSTANCE.stride }, (_, index) =>
    instances.subarray(index * INSTANCE.stride, (index + 1) * INSTANCE.stride),
  );

function trianglesIn({ positions, colours, tags }, vertices, origin, place = (corner) => corner) {
  return Array.from({ length: vertices / 3 }, (_, index) => ({
    layer: tags[index * 3] % DASHED,
    colour: (colours[index * 9] << 16) | (colours[index * 9 + 1] << 8) | colours[index * 9 + 2],
    corners: [0, 3, 6].map((corner) => {
      const placed = place(positions.subarray(index * 9 + corner, index * 9 + corner + 3));
      return origin.map((start, axis) => start + placed[axis]);
    }),
  }));
}

export function solidTriangles(scene) {
  const { tiles, roads } = buildScenery(scene);
  return [
    ...tiles.flatMap(({ kind, origin, arrays }) =>
      kind === 'solid' ? trianglesIn(arrays, arrays.tags.length, origin) : [],
    ),
    ...roads.flatMap((batch) => {
      const { mesh, straight, buried, origin } = batch;
      const vertices = straight ? mesh.firstStep : mesh.arrays.tags.length;
      return (buried ? [] : instancesOf(batch)).flatMap((instance) =>
        trianglesIn(mesh.arrays, vertices, origin, (corner) => bend(instance, corner)),
      );
    }),
  ];
}

/** The triangles that a vertical line through (x, z) meets, each with its height there and whether it looks up. */
export function over(triangles, x, z) {
  const side = (a, b) => (b[0] - a[0]) * (z - a[2]) - (b[2] - a[2]) * (x - a[0]);
  return triangles.flatMap((triangle) => {
    const [a, b, c] = triangle.corners;
    const sides = [side(b, c), side(c, a), side(a, b)];
    const whole = sides[0] + sides[1] + sides[2];
    if (Math.abs(whole) < 1e-9 || sides.some((value) => value / whole < -1e-9)) return [];
    return { ...triangle, y: (sides[0] * a[1] + sides[1] * b[1] + sides[2] * c[1]) / whole, looksUp: whole < 0 };
  });
}
