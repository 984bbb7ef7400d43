// When the terrain changes, what stood on it keeps its height above it.
import { mapKeeping } from '../maths/lists';
import { boundsOf } from '../maths/vectors';
import { bezierOf } from '../network/roads/centre-line';
import type { Path, Point, Scene, Terrain } from '../scene/types';
import { heightFieldOf } from '../terrain/height';
import { changedTiles, tilesUnder } from '../terrain/tiles';
import { drapePaths, RAISED } from './drape';
import { STANDING_PROP_LISTS, type Prop } from './props';
import { placeNodes } from './roads/move';
import { GROUNDED } from './roads/relay';
import { storable } from './storable';
import { layRoads, SLOPE_REACH } from './terrain-roads';

function carryOnto(start: Scene, terrain: Terrain | undefined): Scene {
  const { terrain: _before, ...plain } = start;
  const [before, after] = [heightFieldOf(start), heightFieldOf({ terrain })];

  function carried<Place extends Point>(point: Place, elevation = 0): Place {
    const [was, is] = [before(point.x, point.z), after(point.x, point.z)];
    // What stands on the designer's level stays there, until the ground comes up to it.
    const isOnLevel = start.backdrops.length > 0 && Math.abs(point.y - elevation - was) > RAISED;
    const y = isOnLevel ? (is > was ? Math.max(point.y, is + elevation) : point.y) : point.y + (is - was);
    return y === point.y ? point : { ...point, y: storable({ ...point, y }).y };
  }
  function carriedRecord<Item extends { position: Point; elevation?: number }>(record: Item): Item {
    const position = carried(record.position, record.elevation);
    return position === record.position ? record : { ...record, position };
  }
  /** What is high above the ground may be on a bridge, which does not move with the ground under it. */
  const carriedIfGrounded = (point: Point): Point =>
    Math.abs(point.y - before(point.x, point.z)) <= GROUNDED ? carried(point) : point;
  function carriedMarker<Item extends { position: Point; route?: Point[] }>(record: Item): Item {
    const position = carriedIfGrounded(record.position);
    const route = record.route && mapKeeping(record.route, carriedIfGrounded);
    if (position === record.position && route === record.route) return record;
    return { ...record, position, ...(route && { route }) };
  }
  function carriedPath(path: Path): Path {
    const waypoints = mapKeeping(path.waypoints, (waypoint) => carried(waypoint));
    return waypoints === path.waypoints ? path : { ...path, waypoints };
  }

  return {
    ...plain,
    ...(terrain && { terrain }),
    nodes: mapKeeping(start.nodes, carriedRecord),
    crossings: mapKeeping(start.crossings, carriedRecord),
    buildings: mapKeeping(start.buildings, carriedRecord),
    paths: mapKeeping(start.paths, carriedPath),
    stops: mapKeeping(start.stops, carriedMarker),
    ...Object.fromEntries(STANDING_PROP_LISTS.map((list) => [list, mapKeeping<Prop>(start[list], carriedMarker)])),
  };
}

/** Roads and legs that would stray from the new ground are divided. */
export function withTerrain(start: Scene, terrain: Terrain | undefined): Scene {
  const changes = changedTiles(start.terrain, terrain);
  const isChanged = (points: Point[]) => {
    const { min, max } = boundsOf(points);
    return changes.some(
      (changed) =>
        tilesUnder(changed, {
          minX: min.x - SLOPE_REACH,
          minZ: min.z - SLOPE_REACH,
          maxX: max.x + SLOPE_REACH,
          maxZ: max.z + SLOPE_REACH,
        }).length > 0,
    );
  };
  const carried = carryOnto(start, terrain);
  const moved = carried.nodes.filter((node, index) => node !== start.nodes[index]);
  const tilted = placeNodes({ ...carried, nodes: start.nodes }, moved);
  const nearby = tilted.roads.filter((road) => isChanged(bezierOf(tilted, road)));
  const scene = layRoads(start, tilted, nearby);
  const groundAt = heightFieldOf(scene);
  const surface = ({ x, z }: Point) => ({ x, y: groundAt(x, z), z });
  return drapePaths(scene, scene.paths, surface, isChanged);
}
