// The earthworks of every road, junction, street and crossing. Each keeps its object until what it serves changes.
import { boundsOf, plus, turned } from '../maths/vectors';
import { armsOf } from '../meshes/roads/arms';
import { borderWidth } from '../meshes/roads/section';
import { EDGE } from '../meshes/street-style';
import { curveThrough } from '../network/curve';
import { junctionOf, layoutScene, shapeOf } from '../network/layout';
import type { Box, Curve } from '../network/layout-types';
import { Memo, serialOf } from '../network/memo';
import { findById, roadsAt } from '../scene/lookup';
import type { Point, Scene } from '../scene/types';
import { groundworkAlong, type Footing, type Groundwork } from './beds';
import { heightFieldOf } from './height';
import { groundworkOfJunction } from './junction-beds';
import { tilesUnder, type HeightRange } from './tiles';

/** A road any higher above the ground is a bridge. */
export const HIGHEST_EMBANKMENT = 3;
/** A tunnel is an open cutting until it is this far down. */
export const TUNNEL_DEPTH = 5.5;

export interface Earthwork extends Groundwork {
  box: Box;
  range: HeightRange;
}

export type GroundScene = Pick<
  Scene,
  'terrain' | 'paths' | 'crossings' | 'nodes' | 'roads' | 'roadTypes' | 'settings' | 'spawners'
> &
  Partial<Pick<Scene, 'backdrops'>>;

const made = new Memo<Earthwork>();

export function earthworksOf(scene: GroundScene): Earthwork[] {
  const { terrain } = scene;
  const groundAt = heightFieldOf(scene);
  const hasLevel = Boolean(scene.backdrops?.length);
  const works: Earthwork[] = [];

  function footingOf({ x, y, z }: Point, elevation: number): Footing {
    const ground = groundAt(x, z);
    if (elevation < 0 && ground - y >= TUNNEL_DEPTH) return 'covered';
    // Where the terrain is untouched, it is the designer's level that carries the road.
    const isOnTerrain = terrain && (!hasLevel || ground !== 0);
    return isOnTerrain && elevation <= HIGHEST_EMBANKMENT ? 'banked' : 'spanned';
  }
  // Flat ground is only ever cut, so one tunnel does not make work of a whole city.
  const sunk = terrain ? undefined : scene.nodes.filter(({ position }) => position.y < 0);
  const roads = sunk ? new Set(sunk.flatMap(({ id }) => roadsAt(scene, id))) : scene.roads;
  const nodeIds = sunk ? new Set([...roads].flatMap(({ from, to }) => [from, to])) : scene.nodes.map(({ id }) => id);
  const pathFooting = (point: Point) => footingOf(point, Math.max(0, point.y - groundAt(point.x, point.z)));
  const tilesKey = (curve: Curve) => (terrain ? tilesUnder(terrain, curve.box).map(serialOf) : '');
  const add = (key: string, make: () => Groundwork) =>
    works.push(made.get(`${terrain?.cellSize} ${hasLevel} ${key}`, () => measured(make())));

  for (const road of roads) {
    const shape = shapeOf(scene, road.id);
    if (!shape || road.hidden) continue;
    const { curve, start, end, profile } = shape;
    const [from, to] = [findById(scene.nodes, road.from)!, findById(scene.nodes, road.to)!];
    const [first, last] = [from.elevation ?? 0, to.elevation ?? 0];
    const ground = hasLevel || first < 0 || last < 0 ? tilesKey(curve) : '';
    add(`road ${serialOf(shape)} ${first} ${last} ${ground}`, () =>
      groundworkAlong(curve, [start, end], profile.halfWidth + borderWidth(profile.sidewalk), (point, distance) => {
        // Its ends agree with their junctions, so that no way into a tunnel lacks a portal.
        if (distance === start) return footingOf(from.position, first);
        if (distance === end) return footingOf(to.position, last);
        return footingOf(point, first + ((last - first) * distance) / curve.length);
      }),
    );
  }
  for (const junction of [...nodeIds].flatMap((id) => junctionOf(scene, id) ?? [])) {
    const footing = footingOf(junction.position, findById(scene.nodes, junction.id)!.elevation ?? 0);
    const roadOf = (id: string) => {
      const shape = shapeOf(scene, id);
      return shape && { shape, isStart: findById(scene.roads, id)!.from === junction.id };
    };
    add(`junction ${serialOf(junction)} ${footing}`, () =>
      groundworkOfJunction(junction, armsOf(junction, roadOf), footing),
    );
  }
  for (const { pathId, curve } of scene.paths.length > 0 ? layoutScene(scene).lanes : []) {
    if (pathId === undefined || findById(scene.paths, pathId)!.hidden) continue;
    add(`lane ${serialOf(curve)} ${tilesKey(curve)}`, () =>
      groundworkAlong(curve, [0, curve.length], EDGE.kerb, pathFooting),
    );
  }
  for (const crossing of scene.crossings) {
    const { position, heading, size, hidden } = crossing;
    if (hidden) continue;
    const footing = pathFooting(position);
    add(`crossing ${serialOf(crossing)} ${footing}`, () => {
      const middle = curveThrough([-size / 2, size / 2].map((z) => plus(position, turned({ x: 0, y: 0, z }, heading))));
      return groundworkAlong(middle, [0, middle.length], size / 2, () => footing);
    });
  }
  made.finishCompile();
  return works.filter(({ beds }) => beds.length > 0);
}

function measured(work: Groundwork): Earthwork {
  const { min, max } = boundsOf(
    work.beds.flatMap(({ centre, halfLength, halfWidth, grade, lean }) => {
      const [reach, rise] = [halfLength + halfWidth, Math.abs(grade) * halfLength + Math.abs(lean) * halfWidth];
      return [-1, 1].map((sign) => plus(centre, { x: sign * reach, y: sign * rise, z: sign * reach }));
    }),
  );
  // Only an embankment raises the ground, so flat land under a bridge stays flat.
  const top = work.beds.some(({ footing }) => footing === 'banked') ? max.y : 0;
  return { ...work, box: { minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z }, range: { min: min.y, max: top } };
}
