import type { RoadShape } from '../../network/roads/types';
import type { RoadType } from '../../scene/types';
import { bareMesh, roadMesh, trackMesh, type RoadMesh } from './road-mesh';
import type { PlacedRoad } from './road-tiles';
import { sectionOf } from './section';

/** All tiles share them, so that their roads can share draw calls. */
const meshes = new WeakMap<RoadType[], Map<string, RoadMesh>>();

export function meshFor(types: RoadType[], { road, type }: PlacedRoad, shape: RoadShape): RoadMesh {
  const known = meshes.get(types) ?? meshes.set(types, new Map()).get(types)!;
  const section = sectionOf(shape.profile, road.speedLimit ?? type.speedLimit);
  const key = `${shape.profile.key} ${road.bare ? 'bare' : section.divider}`;
  const make = () =>
    road.bare ? bareMesh(shape.profile) : shape.profile.isRail ? trackMesh(shape.profile) : roadMesh(section);
  return known.get(key) ?? known.set(key, make()).get(key)!;
}
