// A small kit for laying out roads over terrain.
import { groundDistance, minus, plus, scaled, unit } from '../../app/maths/vectors';
import type { SceneSource } from '../../app/scene/schema';
import { TILE_SIDE } from '../../app/scene/schema-terrain';
import type { Point, Terrain } from '../../app/scene/types';
import { heightFieldOf, type HeightAt } from '../../app/terrain/height';
import { storableHeight, tidyTiles } from '../../app/terrain/tiles';
import { slug, tidyPoint, type Spot } from './streets';

type NodeSource = NonNullable<SceneSource['nodes']>[number];
type RoadSource = NonNullable<SceneSource['roads']>[number];

/** A node on a route, and the way that the route runs there if it is not simply round the curve. */
export type Stop = NodeSource | [NodeSource, direction: Spot];

const CELL_SIZE = 8;

/** A round hill of height 1, or an oval one. */
export function mound(x: number, z: number, [centreX, centreZ]: Spot, wide: number, deep = wide): number {
  const reach = Math.hypot((x - centreX) / wide, (z - centreZ) / deep);
  return reach < 1 ? Math.cos((reach * Math.PI) / 2) ** 2 : 0;
}

/** Samples the ground within `reach` of the origin. */
export function terrainOf(heightAt: HeightAt, reach: number): Terrain {
  const half = Math.ceil(reach / CELL_SIZE / TILE_SIDE);
  const indices = Array.from({ length: 2 * half }, (_, index) => index - half);
  const tileAt = (column: number, row: number) => {
    const heights = Array.from({ length: TILE_SIDE ** 2 }, (_, at) => {
      const [east, south] = [column * TILE_SIDE + (at % TILE_SIDE), row * TILE_SIDE + Math.floor(at / TILE_SIDE)];
      return storableHeight(heightAt(east * CELL_SIZE, south * CELL_SIZE));
    });
    return { column, row, heights };
  };
  return {
    cellSize: CELL_SIZE,
    tiles: tidyTiles(indices.flatMap((row) => indices.map((column) => tileAt(column, row)))),
  };
}

export class RoadPlan {
  readonly nodes: NodeSource[] = [];
  readonly roads: RoadSource[] = [];

  constructor(private readonly terrain: Terrain) {}

  /** On the ground, unless it is given a height. */
  node(name: string, [x, z]: Spot, { y, ...details }: Partial<NodeSource> & { y?: number } = {}): NodeSource {
    const ground = heightFieldOf({ terrain: this.terrain })(x, z);
    const position = tidyPoint({ x, y: y ?? ground, z });
    const elevation = Math.round((position.y - ground) * 100) / 100 || undefined;
    const node = { id: slug(name), name, position, ...(elevation && { elevation }), ...details };
    this.nodes.push(node);
    return node;
  }

  /** A smooth road through some nodes, level at both ends. */
  route(name: string, type: string, stops: Stop[], details: Partial<RoadSource> = {}): void {
    const nodes = stops.map((stop) => (Array.isArray(stop) ? stop[0] : stop));
    const points = nodes.map(({ position }) => position);
    const directions = stops.map((stop, at) => directionAt(points, at, Array.isArray(stop) ? stop[1] : undefined));
    nodes.slice(1).forEach((to, at) => {
      const [startDirection, endDirection] = directions.slice(at);
      const chord = unit(minus(points[at + 1], points[at]));
      const isStraight = [startDirection, endDirection].every(
        ({ x, y, z }) => Math.hypot(x - chord.x, y - chord.y, z - chord.z) < 1e-3,
      );
      const title = nodes.length > 2 ? `${name} ${at + 1}` : name;
      const curve = isStraight ? {} : { startDirection, endDirection };
      this.roads.push({ id: slug(title), name: title, from: nodes[at].id, to: to.id, type, ...curve, ...details });
    });
  }
}

function directionAt(points: Point[], at: number, given: Spot | undefined): Point {
  const [before, here, after] = [points[at - 1] ?? points[at], points[at], points[at + 1] ?? points[at]];
  const [back, ahead] = [groundDistance(before, here), groundDistance(here, after)];
  const level = (from: Point, to: Point) => unit({ ...minus(to, from), y: 0 });
  // The shorter side counts for more, as on a circle through the three.
  const round = plus(scaled(level(before, here), ahead || 1), scaled(level(here, after), back || 1));
  const [rising, onward] = [(here.y - before.y) / (back || 1), (after.y - here.y) / (ahead || 1)];
  // Level at a crest, a dip or the edge of the flat, so that it never overshoots.
  const grade = rising * onward > 0 ? (2 * rising * onward) / (rising + onward) : 0;
  const { x, y, z } = unit({ ...unit(given ? { x: given[0], y: 0, z: given[1] } : round), y: grade });
  const tidy = (value: number) => Math.round(value * 1e4) / 1e4 + 0;
  return { x: tidy(x), y: tidy(y), z: tidy(z) };
}
