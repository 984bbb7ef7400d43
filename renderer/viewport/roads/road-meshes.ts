// What three draws for each kind of scenery.
import {
  BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type BufferGeometry,
} from 'three';
import type { Vertex } from '../../../app/meshes/mesh';
import { INSTANCE, type RoadBatch } from '../../../app/meshes/roads/batches';
import { STROKE } from '../../../app/meshes/roads/road-map';
import type { Tile } from '../../../app/meshes/tile';
import type { Bounds3 } from '../../../app/maths/bounds';
import { geometryOf, meshAt, sphereRound } from '../shading/geometry';
import { deckShadowMaterial, ghostMaterial, sceneryMaterial } from '../shading/materials';
import { mapMaterials } from './map-material';
import { ghostRoadMaterial, roadMaterial } from './road-material';

const MATERIALS = { solid: sceneryMaterial, shadow: deckShadowMaterial, ghost: ghostMaterial };
/** A stroke's two triangles: x is how far along it, and y is the side. */
const STROKE_CORNERS = new Float32Array([0, -1, 0, 0, 1, 0, 1, 1, 0, 0, -1, 0, 1, 1, 0, 1, -1, 0]);

export function tileMeshes({ kind, origin, arrays }: Tile): Mesh<BufferGeometry>[] {
  const mesh = meshAt(origin, geometryOf(arrays), MATERIALS[kind]);
  return [Object.assign(mesh, { renderOrder: kind === 'shadow' ? 1 : 0 })];
}

export function batchMeshes({ mesh, straight, buried, origin, instances }: RoadBatch): Mesh<BufferGeometry>[] {
  const geometry = geometryOf(mesh.arrays, new InstancedBufferGeometry());
  const buffer = new InstancedInterleavedBuffer(instances, INSTANCE.stride);
  for (const control of [0, 1, 2, 3]) {
    geometry.setAttribute(`p${control}`, new InterleavedBufferAttribute(buffer, 3, INSTANCE.controls + 3 * control));
  }
  geometry.setAttribute('span', new InterleavedBufferAttribute(buffer, 4, INSTANCE.from));
  geometry.instanceCount = buffer.count;
  if (straight) geometry.setDrawRange(0, mesh.firstStep);
  // Only tiles in view are batched.
  return [Object.assign(meshAt(origin, geometry, buried ? ghostRoadMaterial : roadMaterial), { frustumCulled: false })];
}

export interface MapRegion extends Bounds3 {
  origin: Vertex;
  strokes: Float32Array;
}

/** All sidewalks are drawn before any asphalt, which therefore runs through the junctions. */
export function mapMeshes(region: MapRegion): Mesh<BufferGeometry>[] {
  const buffer = new InstancedInterleavedBuffer(region.strokes, STROKE.stride);
  const geometry = new InstancedBufferGeometry()
    .setAttribute('position', new BufferAttribute(STROKE_CORNERS, 3))
    .setAttribute('start', new InterleavedBufferAttribute(buffer, 3, STROKE.from))
    .setAttribute('end', new InterleavedBufferAttribute(buffer, 3, STROKE.to))
    .setAttribute('section', new InterleavedBufferAttribute(buffer, 3, STROKE.halfWidth));
  geometry.instanceCount = buffer.count;
  geometry.boundingSphere = sphereRound(region, region.origin);
  return mapMaterials.map((material, pass) =>
    Object.assign(meshAt(region.origin, geometry, material), { renderOrder: pass }),
  );
}
