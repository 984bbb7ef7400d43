import { useEffect, useMemo } from 'react';
import { Box3, BufferAttribute, BufferGeometry, Mesh, Sphere, Vector3, type Material } from 'three';
import type { MeshArrays, Vertex } from '../../../app/meshes/mesh';
import type { Bounds3 } from '../../../app/maths/bounds';

export function geometryOf<Geometry extends BufferGeometry = BufferGeometry>(
  { positions, normals, colours, tags }: MeshArrays,
  geometry = new BufferGeometry() as Geometry,
): Geometry {
  return geometry
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3, true))
    .setAttribute('colour', new BufferAttribute(colours, 3, true))
    .setAttribute('tag', new BufferAttribute(new Float32Array(tags), 1));
}

export function meshAt(origin: Vertex, geometry: BufferGeometry, material: Material): Mesh<BufferGeometry> {
  const mesh = new Mesh(geometry, material);
  mesh.position.set(...origin);
  return mesh;
}

/** Measured from `origin`, with room for the width of a road. */
export function sphereRound({ min, max }: Bounds3, origin: Vertex): Sphere {
  const box = new Box3(new Vector3().copy(min), new Vector3().copy(max));
  return box
    .translate(new Vector3(...origin).negate())
    .expandByScalar(60)
    .getBoundingSphere(new Sphere());
}

export function useGeometry(arrays: MeshArrays): BufferGeometry {
  const geometry = useMemo(() => geometryOf(arrays), [arrays]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return geometry;
}
