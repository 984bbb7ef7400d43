// Buildings as blocks: walls, and a flat roof. Windows are left to the renderer, which is told where on a wall it is.
import earcut from 'earcut';
import { groundDistance } from '../maths/vectors';
import { footprintOf } from '../scene/buildings';
import type { Building, Point } from '../scene/types';
import type { HeightAt } from '../terrain/height';
import type { Job } from './gradual';
import { joined, joinMeshes, Mesh, packMeshes, type MeshArrays, type Vertex } from './mesh';

export interface BuildingArrays extends MeshArrays {
  /** Two numbers a vertex: bays along its wall, and storeys up it. There is a window in each whole one of both. */
  facades: Float32Array;
}

const WALLS = [0xf1e9d8, 0xe9dcc0, 0xf3f0e8, 0xe6cfb4, 0xdcd8cf, 0xe8d3c6, 0xd5dcd6, 0xefe0b4, 0xd2d8df];
const TILED_ROOFS = [0xb9765c, 0xc4876a, 0xa96c58, 0xc79576, 0x9b8c82, 0xb07f68];
const FLAT_ROOFS = [0xb9bbba, 0xa9aeb2, 0xc8c5bc, 0x9da4a9, 0xbfb6a8];
/** Anything taller, or with more floor, has a flat roof's colours. */
const HOUSE = { height: 13, area: 450 };
const [BAY, STOREY] = [3.2, 3.1];
/** How far walls reach into sloping ground. */
const FOOTING = 1.5;
const BUILDINGS_A_STEP = 40;

/** Its id picks its colours, so they stay as it is moved. */
function coloursOf({ id, height }: Building, area: number): { wall: number; roof: number } {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x9e3779b1) >>> 0;
  const roofs = height <= HOUSE.height && area <= HOUSE.area ? TILED_ROOFS : FLAT_ROOFS;
  return { wall: WALLS[(hash >>> 8) % WALLS.length], roof: roofs[(hash >>> 20) % roofs.length] };
}

/** Positive where the corners run anticlockwise from above. */
const areaOf = (corners: Point[]): number =>
  corners.reduce((sum, to, at) => sum + corners.at(at - 1)!.z * to.x - corners.at(at - 1)!.x * to.z, 0) / 2;

function addBuilding(mesh: Mesh, facades: number[], building: Building, groundAt: HeightAt): void {
  const { position, height } = building;
  const corners = footprintOf(building);
  const area = areaOf(corners);
  if (area < 0) corners.reverse();
  const { wall, roof } = coloursOf(building, Math.abs(area));
  const grounds = corners.map(({ x, z }) => groundAt(x, z));
  const isOnSlope = grounds.some((ground) => ground !== 0) && position.y <= Math.max(...grounds) + FOOTING;
  const [foot, top] = [isOnSlope ? Math.min(position.y, ...grounds) - FOOTING : position.y, position.y + height];
  const storeys = Math.max(1, Math.round(height / STOREY));
  const below = ((foot - position.y) / height) * storeys;

  const plaster = { colour: wall, tag: 0 };
  corners.forEach((to, at) => {
    const from = corners.at(at - 1)!;
    mesh.face(plaster, [from.x, foot, from.z], [to.x, foot, to.z], [to.x, top, to.z], [from.x, top, from.z]);
    const bays = height < STOREY ? 0 : Math.floor(groundDistance(from, to) / BAY);
    facades.push(0, below, bays, below, bays, storeys, 0, below, bays, storeys, 0, storeys);
  });
  const cover = { colour: roof, tag: 0 };
  const triangles = earcut(corners.flatMap(({ x, z }) => [x, z]));
  const lid = corners.map(({ x, z }): Vertex => [x, top, z]);
  for (let at = 0; at < triangles.length; at += 3) {
    mesh.floor(cover, lid[triangles[at]], lid[triangles[at + 1]], lid[triangles[at + 2]]);
    facades.push(0, storeys, 0, storeys, 0, storeys);
  }
}

export function* buildingArrays(buildings: Building[], origin: Vertex, groundAt: HeightAt): Job<BuildingArrays> {
  const parts: BuildingArrays[] = [];
  for (let first = 0; first < buildings.length; first += BUILDINGS_A_STEP) {
    const [mesh, facades]: [Mesh, number[]] = [new Mesh(), []];
    for (const building of buildings.slice(first, first + BUILDINGS_A_STEP)) {
      if (!building.hidden) addBuilding(mesh, facades, building, groundAt);
    }
    parts.push({ ...packMeshes([mesh], origin), facades: new Float32Array(facades) });
    yield;
  }
  return joinBuildings(parts);
}

export const joinBuildings = (parts: BuildingArrays[]): BuildingArrays => ({
  ...joinMeshes(parts),
  facades: joined(
    Float32Array,
    parts.map(({ facades }) => facades),
  ),
});
