// Puts objects back on the level after its ground has moved: first their points, then what runs between those.
import { groundFor, type Floors } from '../art/ground';
import { mapKeeping } from '../maths/lists';
import { withContents } from '../scene/folders';
import { findById, findWaypoint, roadsAt } from '../scene/lookup';
import type { ObjectRef, Point, Scene } from '../scene/types';
import { groundHeight } from '../terrain/height';
import { tilesUnder } from '../terrain/tiles';
import { drapePaths, type Surface } from './drape';
import { idsOf } from './objects';
import { STANDING_PROP_LISTS } from './props';
import { halfWidthAt } from './roads/lines';
import { placeNodes } from './roads/move';
import { layOverSurface } from './roads/relay';
import { clearOfSlope } from './roads/slope';
import { storable } from './storable';
import { goesWithFolder } from './transform';

/** A smaller move is rounding. */
const UNMOVED = 0.02;
const STANDING_LISTS = ['crossings', 'buildings', 'stops', ...STANDING_PROP_LISTS] as const;

/** The level's ground, or the terrain where that covers it. A point with no level under it stays where it is. */
export const levelSurface =
  (scene: Scene, floorsAt: Floors): Surface =>
  (point) => {
    const { x, y, z } = point;
    const onLevel = groundFor(floorsAt, point);
    if (onLevel === undefined) return { x, y, z };
    // Ground that was never shaped is only a picture, and a level may lie below it.
    const isShaped = scene.terrain && tilesUnder(scene.terrain, { minX: x, minZ: z, maxX: x, maxZ: z }).length > 0;
    return { x, y: isShaped ? Math.max(onLevel, groundHeight(scene, x, z)) : onLevel, z };
  };

/** Gives back the same scene if nothing has to move. With `onlyUp` a path's points stay in the air, as a flyover's must. */
export function dropObjects(start: Scene, chosen: readonly ObjectRef[], floorsAt: Floors, onlyUp = false): Scene {
  const refs = withContents(start, chosen, goesWithFolder);
  const surface = levelSurface(start, floorsAt);
  let scene = dropRoads(dropPaths(start, refs, surface, onlyUp), refs, surface, floorsAt);
  for (const kind of STANDING_LISTS) {
    const ids = idsOf(refs, kind);
    const records = mapKeeping<{ id: string; position: Point; route?: Point[] }>(scene[kind], (record) => {
      if (!ids.has(record.id)) return record;
      const position = dropped(record.position, surface);
      const route = record.route && mapKeeping(record.route, (point) => dropped(point, surface));
      if (position === record.position && route === record.route) return record;
      return { ...record, position, ...(route && { route }) };
    });
    if (records !== scene[kind]) scene = { ...scene, [kind]: records };
  }
  return scene;
}

function dropped<Place extends Point>(point: Place, surface: Surface, elevation = 0): Place {
  const y = surface({ x: point.x, y: point.y - elevation, z: point.z }).y + elevation;
  return Math.abs(y - point.y) <= UNMOVED ? point : { ...point, y: storable({ ...point, y }).y };
}

function dropPaths(start: Scene, refs: readonly ObjectRef[], surface: Surface, onlyUp: boolean): Scene {
  const [pathIds, pointIds] = [idsOf(refs, 'paths'), idsOf(refs, 'waypoints')];
  // A branch ends on another path's point, which it needs on the ground too.
  for (const { fork, join } of [...pathIds].flatMap((id) => findById(start.paths, id) ?? []))
    for (const host of [fork?.from, join]) if (host && findWaypoint(start, host)) pointIds.add(host);
  const paths = mapKeeping(start.paths, (path) => {
    const waypoints = mapKeeping(path.waypoints, (point) =>
      (pathIds.has(path.id) || pointIds.has(point.id)) && !(onlyUp && surface(point).y < point.y)
        ? dropped(point, surface)
        : point,
    );
    return waypoints === path.waypoints ? path : { ...path, waypoints };
  });
  const chosen = paths.filter(({ id }) => pathIds.has(id));
  return drapePaths(paths === start.paths ? start : { ...start, paths }, chosen, surface);
}

/** A bridge or a tunnel keeps its elevation, measured from the new ground. */
function dropRoads(start: Scene, refs: readonly ObjectRef[], surface: Surface, floorsAt: Floors): Scene {
  const [roadIds, nodeIds] = [idsOf(refs, 'roads'), idsOf(refs, 'nodes')];
  for (const { id, from, to } of start.roads) if (roadIds.has(id)) nodeIds.add(from).add(to);
  if (nodeIds.size === 0) return start;
  const levelUnder = ({ x, y, z }: Point, stepUp: number) => floorsAt(x, z).findLast((floor) => floor <= y + stepUp);
  const surfaceFor = (halfWidth: number) => (point: Point) => clearOfSlope(levelUnder, surface(point), halfWidth);
  const moved = start.nodes.flatMap((node) => {
    if (!nodeIds.has(node.id)) return [];
    const under = node.elevation ? surface : surfaceFor(halfWidthAt(start, node.id));
    const position = dropped(node.position, under, node.elevation);
    return position === node.position ? [] : { ...node, position };
  });
  const scene = placeNodes(start, moved);
  const between = [...new Set([...nodeIds].flatMap((id) => roadsAt(scene, id)))].filter(
    ({ from, to }) => nodeIds.has(from) && nodeIds.has(to),
  );
  return layOverSurface(scene, between, surfaceFor);
}
