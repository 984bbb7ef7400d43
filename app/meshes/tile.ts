// Meshes that are near each other, joined into one draw call.
import { serialOf, type Memo } from '../network/memo';
import { joinMeshes, packMeshes, type Mesh, type MeshArrays, type Vertex } from './mesh';

export interface Tile {
  /** Shadows, and the ghosts of what is buried, are drawn see-through, so they have tiles of their own. */
  kind: 'solid' | 'shadow' | 'ghost';
  origin: Vertex;
  arrays: MeshArrays;
}

const packs = new WeakMap<Mesh, { origin: Vertex; arrays: MeshArrays }>();

/** Each mesh is packed once, so a tile in which one has changed is only copied together again. */
export function packed(mesh: Mesh, origin: Vertex): MeshArrays {
  const known = packs.get(mesh);
  if (known?.origin[0] === origin[0] && known.origin[2] === origin[2]) return known.arrays;
  const arrays = packMeshes([mesh], origin);
  packs.set(mesh, { origin, arrays });
  return arrays;
}

/** One tile, or none if there is nothing to draw. */
export function tileOf(kind: Tile['kind'], origin: Vertex, meshes: Mesh[], memo: Memo<Tile>): Tile[] {
  const members = meshes.filter(({ corners }) => corners.length > 0);
  if (members.length === 0) return [];
  const make = () => ({ kind, origin, arrays: joinMeshes(members.map((mesh) => packed(mesh, origin))) });
  return [memo.get(`${kind} ${members.map(serialOf)}`, make)];
}
