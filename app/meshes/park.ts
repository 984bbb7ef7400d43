// A raised lawn with trees, and a pavilion on a round of gravel in its middle.
import { isInside } from '../maths/polygons';
import { uniform } from '../maths/random';
import { boundsOf, groundDistance, plus, turned } from '../maths/vectors';
import type { Point } from '../scene/types';
import type { Looks } from './building-looks';
import { addFlatRoof, addWalls, at, middleOf, plain, type Shell } from './building-parts';
import type { Mesh, Vertex } from './mesh';

const [LAWN, EDGING, GRAVEL, TRUNK, WHITE] = [0x6fb558, 0xd9d2c0, 0xe6d9b4, 0x7a5a40, 0xf6f2e8];
const LEAVES = [0x3f8a48, 0x4f9a4a, 0x357a46, 0x74a843];
const LAWN_HEIGHT = 0.35;
const TREES = { apart: 7, most: 60, chance: 0.75 };
const GRAVEL_RADIUS = 5.5;

const ring = (centre: Point, radius: number, sides: number): Point[] =>
  Array.from({ length: sides }, (_, side) => plus(centre, turned({ x: 0, y: 0, z: radius }, (360 * side) / sides)));

/** A solid of revolution through some pairs of radius and height. */
function addTurned(mesh: Mesh, colour: number, centre: Point, sides: number, profile: number[][]): void {
  const rings = profile.map(([radius, y]): Vertex[] =>
    ring(centre, radius, sides).map((each) => at(each, centre.y + y)),
  );
  mesh.loft(plain(colour), rings);
}

export function addPark(mesh: Mesh, shell: Shell, { accent, seed }: Looks): void {
  const { corners } = shell;
  const y = shell.floor + LAWN_HEIGHT;
  addWalls(mesh, { ...shell, top: y }, plain(EDGING));
  addFlatRoof(mesh, { ...shell, top: y }, LAWN);
  const fits = (centre: Point, radius: number) => ring(centre, radius, 6).every((point) => isInside(point, corners));

  const middle = middleOf(corners);
  const pavilion = middle && fits(middle, GRAVEL_RADIUS) ? { ...middle, y } : undefined;
  if (pavilion) {
    addTurned(mesh, GRAVEL, pavilion, 10, [
      [GRAVEL_RADIUS, 0],
      [GRAVEL_RADIUS, 0.3],
    ]);
    addTurned(mesh, WHITE, pavilion, 6, [
      [2.3, 0],
      [2.3, 3],
    ]);
    addTurned(mesh, accent, pavilion, 6, [
      [3.5, 3],
      [0.1, 5],
    ]);
  }

  const { min, max } = boundsOf(corners);
  const [width, depth] = [max.x - min.x, max.z - min.z];
  const apart = Math.max(TREES.apart, Math.sqrt((width * depth) / TREES.most), Math.max(width, depth) / TREES.most);
  let draws = 0;
  const draw = () => uniform(seed, draws++);
  for (let z = min.z; z < max.z; z += apart) {
    for (let x = min.x; x < max.x; x += apart) {
      const tree = { x: x + 0.7 * apart * draw(), y, z: z + 0.7 * apart * draw() };
      const isOnGravel = pavilion && groundDistance(tree, pavilion) < GRAVEL_RADIUS + 2;
      if (draw() > TREES.chance || isOnGravel || !fits(tree, 1.2)) continue;
      const size = 0.8 + 0.5 * draw();
      addTurned(mesh, TRUNK, tree, 3, [
        [0.3, 0],
        [0.3, 2.5],
      ]);
      const crown = [
        [1.2, 1.8],
        [2.5, 3.8],
        [0.7, 6.4],
      ].map((pair) => pair.map((metres) => metres * size));
      addTurned(mesh, LEAVES[Math.floor(draw() * LEAVES.length)], tree, 5, crown);
    }
  }
}
