// Buildings as blocks: walls, and a roof that tells their use. Windows are left to the renderer, which is told where on
// a wall it is.
import { groundDistance } from '../maths/vectors';
import { footprintOf } from '../scene/buildings';
import type { Building, Point } from '../scene/types';
import type { HeightAt } from '../terrain/height';
import { looksOf } from './building-looks';
import { addAwnings, addFlatRoof, addPitchedRoof, addRoofRoom, addWalls, type Shell } from './building-parts';
import type { Job } from './gradual';
import { joined, joinMeshes, Mesh, packMeshes, type MeshArrays, type Vertex } from './mesh';
import { addPark } from './park';

export interface BuildingArrays extends MeshArrays {
  /** Two numbers a vertex: bays along its wall, and storeys up it. There is a window in each whole one of both. */
  facades: Float32Array;
}

const [BAY, STOREY] = [3.2, 3.1];
/** How far walls reach into sloping ground. */
const FOOTING = 1.5;
const BUILDINGS_A_STEP = 40;

/** Positive where the corners run anticlockwise from above. */
const areaOf = (corners: Point[]): number =>
  corners.reduce((sum, to, at) => sum + corners.at(at - 1)!.z * to.x - corners.at(at - 1)!.x * to.z, 0) / 2;

/** Marks all that has been added since the last walls as having no windows. */
function leaveBlank({ finishes }: Mesh, facades: number[]): void {
  while (facades.length < 6 * finishes.length) facades.push(0, 1);
}

function addBuilding(mesh: Mesh, facades: number[], building: Building, groundAt: HeightAt): void {
  const { position, height, use } = building;
  const corners = footprintOf(building);
  const area = areaOf(corners);
  if (area < 0) corners.reverse();
  const looks = looksOf(building, Math.abs(area));
  const grounds = corners.map(({ x, z }) => groundAt(x, z));
  const isOnSlope = grounds.some((ground) => ground !== 0) && position.y <= Math.max(...grounds) + FOOTING;
  const foot = isOnSlope ? Math.min(position.y, ...grounds) - FOOTING : position.y;
  const shell: Shell = { corners, foot, floor: position.y, top: position.y + height };
  if (looks.form === 'park') {
    addPark(mesh, { ...shell, floor: Math.max(position.y, ...(isOnSlope ? grounds : [])) }, looks);
    return leaveBlank(mesh, facades);
  }

  const storeys = Math.max(1, Math.round(height / STOREY));
  const below = ((foot - position.y) / height) * storeys;
  addWalls(mesh, shell, { colour: looks.wall, tag: looks.facade });
  corners.forEach((to, at) => {
    const bays = height < STOREY ? 0 : Math.floor(groundDistance(corners.at(at - 1)!, to) / BAY);
    facades.push(0, below, bays, below, bays, storeys, 0, below, bays, storeys, 0, storeys);
  });
  if (use === 'shop') for (const length of addAwnings(mesh, shell, looks)) facades.push(...stripesAlong(length));
  if (looks.form !== 'pitched' || !addPitchedRoof(mesh, shell, looks)) {
    addFlatRoof(mesh, shell, looks.roof);
    if (use) addRoofRoom(mesh, shell, looks);
  }
  leaveBlank(mesh, facades);
}

function stripesAlong(length: number): number[] {
  const pairs = Math.round(length / 2) + 0.5;
  return [0, 1, pairs, 1, pairs, 1, 0, 1, pairs, 1, 0, 1];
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
