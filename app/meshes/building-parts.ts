// Walls, roofs and awnings, for an outline of any shape.
import earcut from 'earcut';
import { between, groundDistance, minus, offset, origin, rightOf } from '../maths/vectors';
import type { Point } from '../scene/types';
import { FACADE, type Looks } from './building-looks';
import type { Finish, Mesh, Vertex } from './mesh';

export interface Shell {
  /** Anticlockwise from above. */
  corners: Point[];
  /** Heights: where its walls begin, its ground floor, and where its walls end. */
  foot: number;
  floor: number;
  top: number;
}

const PITCH = 0.38;
const HIGHEST_RIDGE = 5;
const EAVES = 0.5;
const AWNING = { top: 3.3, drop: 0.8, reach: 1.3, shortest: 5 };
const ROOF_ROOM = { share: 0.35, height: 2.2, cover: 0x868d94 };

export const plain = (colour: number): Finish => ({ colour, tag: 0 });
export const at = ({ x, z }: Point, y: number): Vertex => [x, y, z];

const sidesOf = (corners: Point[]): [Point, Point][] => corners.map((to, index) => [corners.at(index - 1)!, to]);

/** The middle of an outline, if all of its sides can be seen from there. */
export function middleOf(corners: Point[]): Point | undefined {
  const middle = corners.reduce((sum, corner) => offset(sum, corner, 1 / corners.length), origin());
  const faces = ([from, to]: [Point, Point]) =>
    (from.z - middle.z) * (to.x - middle.x) > (from.x - middle.x) * (to.z - middle.z);
  return sidesOf(corners).every(faces) ? middle : undefined;
}

export function addWalls(mesh: Mesh, { corners, foot, top }: Shell, finish: Finish): void {
  for (const [from, to] of sidesOf(corners))
    mesh.face(finish, at(from, foot), at(to, foot), at(to, top), at(from, top));
}

export function addFlatRoof(mesh: Mesh, { corners, top }: Shell, colour: number): void {
  const cover = plain(colour);
  const triangles = earcut(corners.flatMap(({ x, z }) => [x, z])).map((corner) => at(corners[corner], top));
  for (let first = 0; first < triangles.length; first += 3) mesh.floor(cover, ...triangles.slice(first, first + 3));
}

/** Where the lifts end. */
export function addRoofRoom(mesh: Mesh, { corners, top }: Shell, { wall }: Looks): void {
  const middle = corners.length === 4 && middleOf(corners);
  if (!middle) return;
  const inner = corners.map((corner) => between(between(middle, corners[0], 0.3), corner, ROOF_ROOM.share));
  const room = { corners: inner, foot: top, floor: top, top: top + ROOF_ROOM.height };
  addWalls(mesh, room, plain(wall));
  addFlatRoof(mesh, room, ROOF_ROOM.cover);
}

/** Gables on four walls, and a point on any other number. Gives false for an outline that can have neither. */
export function addPitchedRoof(mesh: Mesh, { corners, top }: Shell, { wall, roof }: Looks): boolean {
  const middle = middleOf(corners);
  if (!middle) return false;
  const [tiles, plaster] = [plain(roof), plain(wall)];
  if (corners.length !== 4) {
    const width = 2 * Math.min(...corners.map((corner) => groundDistance(corner, middle)));
    const peak = at(middle, top + Math.min(HIGHEST_RIDGE, PITCH * width));
    for (const [from, to] of sidesOf(corners)) mesh.face(tiles, at(from, top), at(to, top), peak);
    return true;
  }
  const isFirstLong = groundDistance(corners[0], corners[1]) > groundDistance(corners[1], corners[2]);
  const [a, b, c, d] = isFirstLong ? corners : [...corners.slice(1), corners[0]];
  const width = groundDistance(b, c);
  const rise = Math.min(HIGHEST_RIDGE, PITCH * width);
  const [near, far] = [at(between(d, a, 0.5), top + rise), at(between(b, c, 0.5), top + rise)];
  const eave = (corner: Point, opposite: Point) =>
    at(between(corner, opposite, -EAVES / width), top - (2 * rise * EAVES) / width);
  mesh.face(tiles, eave(a, d), eave(b, c), far, near);
  mesh.face(tiles, eave(c, b), eave(d, a), near, far);
  mesh.face(plaster, at(b, top), at(c, top), far);
  mesh.face(plaster, at(d, top), at(a, top), near);
  return true;
}

/** One face on each wall that is long enough. Gives their lengths. */
export function addAwnings(mesh: Mesh, { corners, floor, top }: Shell, { accent }: Looks): number[] {
  const high = Math.min(top, floor + AWNING.top);
  const walls = sidesOf(corners).filter(([from, to]) => groundDistance(from, to) >= AWNING.shortest);
  return walls.map(([from, to]) => {
    const hem = (end: Point) => at(offset(end, rightOf(minus(to, from)), AWNING.reach), high - AWNING.drop);
    mesh.face({ colour: accent, tag: FACADE.stripes }, hem(from), hem(to), at(to, high), at(from, high));
    return groundDistance(from, to);
  });
}
