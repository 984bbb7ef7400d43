// The terrain as it is drawn from close by, less the triangles that add nothing, and flat ground round the scene.
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { Color } from 'three/src/math/Color.js';
import { boundsOf, clamp, norm } from '../../app/maths/vectors';
import { Mesh, packMeshes, vertexOf, type MeshArrays, type Vertex } from '../../app/meshes/mesh';
import { LAND_COLOURS } from '../../app/meshes/terrain/colours';
import { PATCH_TRIANGLES, patchMesh } from '../../app/meshes/terrain/patch-mesh';
import { portalMesh } from '../../app/meshes/terrain/portal';
import type { Box } from '../../app/network/layout-types';
import type { Scene } from '../../app/scene/types';
import { fittedGroundOf } from '../../app/terrain/fitted';
import type { HeightAt } from '../../app/terrain/height';
import type { Patch } from '../../app/terrain/patch';
import type { Stage } from './stage';

/** The ground lies this much lower, and may stray by as much, so it never shows through a road. */
const SUNK = 0.05;
const MARGIN = 150;
/** As the sine of the slope. */
const ROCKY = { from: 0.58, to: 0.64 };
const HALFWAY_HEIGHT = 30;

export async function addGround(stage: Stage, scene: Scene): Promise<void> {
  const ground = fittedGroundOf(scene);
  const leaves = (patch: Patch): Patch[] => (patch.isFlat || patch.isFinest ? [patch] : patch.children.flatMap(leaves));
  const patches = ground ? leaves(ground.whole) : [];
  const hills = patches.filter(({ isFlat }) => !isFlat);
  await MeshoptSimplifier.ready;
  for (const patch of hills) {
    const { minX, minZ } = patch.box;
    const primitives = stage.primitives(hillOf(patch, ground!.shaped), stage.matt('Ground'));
    stage.place('Terrain', `Terrain ${minX} ${minZ}`, [minX, -SUNK, minZ], primitives);
  }
  for (const portal of ground?.whole.works.flatMap(({ portals }) => portals) ?? []) {
    const origin = vertexOf(portal.position);
    stage.place('Terrain', 'Tunnel mouth', origin, stage.streets([portalMesh(portal)], origin));
  }

  const extent = extentOf(scene, hills);
  const flat = new Mesh();
  for (const box of ground ? patches.flatMap(({ isFlat, box }) => (isFlat ? box : [])) : [extent]) {
    const [west, east] = [box.minX, box.maxX].map((x) => clamp(x, extent.minX, extent.maxX));
    const [north, south] = [box.minZ, box.maxZ].map((z) => clamp(z, extent.minZ, extent.maxZ));
    if (west === east || north === south) continue;
    flat.floor(
      { colour: LAND_COLOURS.ground, tag: 0 },
      [west, 0, north],
      [east, 0, north],
      [east, 0, south],
      [west, 0, south],
    );
  }
  const origin: Vertex = [extent.minX, 0, extent.minZ];
  stage.place(
    'Terrain',
    'Ground',
    [origin[0], -SUNK, origin[2]],
    stage.primitives(packMeshes([flat], origin), stage.matt('Ground')),
  );
}

function extentOf({ nodes, crossings, buildings, paths }: Scene, hills: Patch[]): Box {
  const points = [
    ...[...nodes, ...crossings, ...buildings].map(({ position }) => position),
    ...paths.flatMap(({ waypoints }) => waypoints),
    ...hills.flatMap(({ box }) => [
      { x: box.minX, y: 0, z: box.minZ },
      { x: box.maxX, y: 0, z: box.maxZ },
    ]),
  ];
  const { min, max } = boundsOf(points.length > 0 ? points : [{ x: 0, y: 0, z: 0 }]);
  return { minX: min.x - MARGIN, minZ: min.z - MARGIN, maxX: max.x + MARGIN, maxZ: max.z + MARGIN };
}

function hillOf(patch: Patch, shaped: HeightAt): MeshArrays {
  const { positions, normals } = patchMesh(patch, shaped);
  const [corners] = MeshoptSimplifier.simplify(new Uint32Array(PATCH_TRIANGLES), positions, 3, 0, SUNK, [
    'LockBorder',
    'ErrorAbsolute',
  ]);
  const arrays = {
    positions: new Float32Array(3 * corners.length),
    normals: new Int8Array(3 * corners.length),
    colours: new Uint8Array(3 * corners.length),
    tags: new Uint8Array(corners.length),
  };
  corners.forEach((from, to) => {
    arrays.positions.set(positions.subarray(3 * from, 3 * from + 3), 3 * to);
    arrays.normals.set(normals.subarray(3 * from, 3 * from + 3), 3 * to);
    const colour = colourOf(positions[3 * from + 1], norm(normals[3 * from], normals[3 * from + 2]) / 127);
    arrays.colours.set([colour >> 16, colour >> 8, colour], 3 * to);
  });
  return arrays;
}

function colourOf(height: number, slope: number): number {
  const { ground, upland, lowland, rock } = LAND_COLOURS;
  return new Color(ground)
    .lerp(new Color(height > 0 ? upland : lowland), Math.abs(height) / (Math.abs(height) + HALFWAY_HEIGHT))
    .lerp(new Color(rock), clamp((slope - ROCKY.from) / (ROCKY.to - ROCKY.from), 0, 1))
    .getHex();
}
