import { memo, useEffect, useMemo } from 'react';
import { Box3, InstancedBufferGeometry, InstancedInterleavedBuffer, InterleavedBufferAttribute, Sphere } from 'three';
import { INSTANCE, type RoadBatch } from '../../../app/meshes/roads/batches';
import { geometryOf } from '../shading/geometry';
import { useGhostOpacity } from './ghosts';
import { ghostRoadMaterial, roadMaterial } from './road-material';

/** More than half of the widest road. */
const MARGIN = 80;

export function Roads({ batches }: { batches: RoadBatch[] }) {
  useGhostOpacity();
  return batches.map((batch) => <RoadBatchMesh key={batch.key} batch={batch} />);
}

const RoadBatchMesh = memo(function RoadBatchMesh({ batch }: { batch: RoadBatch }) {
  const geometry = useMemo(() => instancedGeometryOf(batch), [batch]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return (
    <mesh position={batch.origin} geometry={geometry} material={batch.buried ? ghostRoadMaterial : roadMaterial} />
  );
});

function instancedGeometryOf({ mesh, straight, instances, bounds }: RoadBatch): InstancedBufferGeometry {
  const geometry = geometryOf(mesh.arrays, new InstancedBufferGeometry());
  const buffer = new InstancedInterleavedBuffer(instances, INSTANCE.stride);
  for (const control of [0, 1, 2, 3]) {
    geometry.setAttribute(`p${control}`, new InterleavedBufferAttribute(buffer, 3, INSTANCE.controls + 3 * control));
  }
  geometry.setAttribute('span', new InterleavedBufferAttribute(buffer, 4, INSTANCE.from));
  geometry.instanceCount = buffer.count;
  if (straight) geometry.setDrawRange(0, mesh.firstStep);
  const box = new Box3();
  box.min.copy(bounds.min);
  box.max.copy(bounds.max);
  geometry.boundingSphere = box.expandByScalar(MARGIN).getBoundingSphere(new Sphere());
  return geometry;
}
