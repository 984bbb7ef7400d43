// The scene's backdrops as one solid to ask questions of. Each question is turned into a model's own axes, so moving
// a backdrop rebuilds nothing.
import Flatbush from 'flatbush';
import { isModelFile } from '../desktop/model-url';
import { between, dot, groundDistance, lengthOf, minus, scaled, turned } from '../maths/vectors';
import { remembered } from '../scene/remembered';
import type { Backdrop, Point, Scene } from '../scene/types';
import { floorsAmong, UPRIGHT, type Floors } from './ground';
import type { Shape } from './shape';

export interface Level {
  floorsAt: Floors;
  /** Where a straight line first meets anything, such as a line of sight. */
  firstHit: (from: Point, to: Point) => Point | undefined;
  /** Where it first meets a face that is too steep to drive on. */
  firstWall: (from: Point, to: Point) => Point | undefined;
}

/** By file. A new map for each change. */
export type Shapes = ReadonlyMap<string, Shape>;

/** A long line is looked up piece by piece, or its box would take in the whole level. */
const PIECE = 10;
const HIGHEST = 100_000;
/** So that a line along the seam of two triangles slips past neither. */
const SEAM = 1e-6;

/** Those that make up the level. An image is only a picture to trace. */
export const solidBackdrops = ({ backdrops }: Pick<Scene, 'backdrops'>): Backdrop[] =>
  backdrops.filter(({ file, hidden }) => !hidden && isModelFile(file));

/** Undefined where there is none. It stays the same object until a backdrop or a shape changes. */
export const levelOf = (scene: Pick<Scene, 'backdrops'>, shapes: Shapes): Level | undefined =>
  rememberedLevel([scene, shapes]);

const rememberedLevel = remembered(
  ([{ backdrops }, shapes]: [Pick<Scene, 'backdrops'>, Shapes]) => [shapes, backdrops],
  ([scene, shapes]): Level | undefined => {
    const solids = solidBackdrops(scene).flatMap((backdrop) => {
      const shape = shapes.get(backdrop.file);
      return shape ? solidOf(backdrop, shape) : [];
    });
    if (solids.length === 0) return undefined;
    const hitsAlong = (from: Point, to: Point) => {
      const hits: Hit[] = [];
      for (const addHits of solids) addHits(from, to, hits);
      return hits;
    };
    const first = (counts: (hit: Hit) => boolean) => (from: Point, to: Point) => {
      const pieces = Math.max(1, Math.ceil(groundDistance(from, to) / PIECE));
      for (let piece = 0; piece < pieces; piece++) {
        const [start, end] = [between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces)];
        const share = hitsAlong(start, end).reduce(
          (least, hit) => (counts(hit) ? Math.min(least, hit.share) : least),
          2,
        );
        if (share <= 1) return between(start, end, share);
      }
      return undefined;
    };
    return {
      floorsAt: (x, z) =>
        floorsAmong(
          hitsAlong({ x, y: -HIGHEST, z }, { x, y: HIGHEST, z }).map(({ share, up }) => ({
            y: (2 * share - 1) * HIGHEST,
            up,
          })),
        ),
      firstHit: first(() => true),
      firstWall: first(({ up }) => Math.abs(up) < UPRIGHT),
    };
  },
);

interface Hit {
  /** How far along the line, from 0 to 1. */
  share: number;
  /** The y of the face's unit normal. */
  up: number;
}

/** Gives a function that adds a line's hits to a list. */
function solidOf(
  { position, heading, scale }: Backdrop,
  { triangles, index }: Shape,
): (from: Point, to: Point, hits: Hit[]) => void {
  const tree = Flatbush.from(index);
  const [alongX, alongZ] = [
    { x: 1, y: 0, z: 0 },
    { x: 0, y: 0, z: 1 },
  ].map((axis) => turned(axis, heading));
  const inModel = (point: Point) => {
    const away = scaled(minus(point, position), 1 / scale);
    return { x: dot(away, alongX), y: away.y, z: dot(away, alongZ) };
  };
  const corner = (at: number) => ({ x: triangles[at], y: triangles[at + 1], z: triangles[at + 2] });
  return (start, end, hits) => {
    const [from, to] = [inModel(start), inModel(end)];
    const line = minus(to, from);
    const [low, high] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    const near = tree.search(
      Math.min(from.x, to.x),
      Math.min(from.z, to.z),
      Math.max(from.x, to.x),
      Math.max(from.z, to.z),
    );
    for (const triangle of near) {
      const [a, b, c] = [corner(9 * triangle), corner(9 * triangle + 3), corner(9 * triangle + 6)];
      if (Math.max(a.y, b.y, c.y) < low || Math.min(a.y, b.y, c.y) > high) continue;
      const hit = hitOn(a, b, c, from, line);
      if (hit) hits.push(hit);
    }
  };
}

const cross = (a: Point, b: Point): Point => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

/** Solves from + share·line = a + u·ab + v·ac by Cramer's rule. A line in the triangle's plane misses it. */
function hitOn(a: Point, b: Point, c: Point, from: Point, line: Point): Hit | undefined {
  const [ab, ac, away] = [minus(b, a), minus(c, a), minus(from, a)];
  const [normal, swept] = [cross(ab, ac), cross(away, line)];
  const facing = -dot(line, normal);
  const [share, u, v] = [dot(away, normal) / facing, dot(ac, swept) / facing, -dot(ab, swept) / facing];
  const isInside = share >= 0 && share <= 1 && u >= -SEAM && v >= -SEAM && u + v <= 1 + SEAM;
  return isInside ? { share, up: normal.y / lengthOf(normal) } : undefined;
}
