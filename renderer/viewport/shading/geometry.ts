import { useEffect, useMemo } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import type { MeshArrays } from '../../../app/meshes/mesh';

export function geometryOf<Geometry extends BufferGeometry = BufferGeometry>(
  { positions, normals, colours, tags }: MeshArrays,
  geometry = new BufferGeometry() as Geometry,
): Geometry {
  return geometry
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3, true))
    .setAttribute('colour', new BufferAttribute(colours, 3, true))
    .setAttribute('tag', new BufferAttribute(Float32Array.from(tags), 1));
}

export function useGeometry(arrays: MeshArrays): BufferGeometry {
  const geometry = useMemo(() => geometryOf(arrays), [arrays]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return geometry;
}
