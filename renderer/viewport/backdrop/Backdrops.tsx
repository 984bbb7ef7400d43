import { invalidate } from '@react-three/fiber';
import { useEffect, useMemo, useRef } from 'react';
import { InstancedMesh, MathUtils, Mesh, SkinnedMesh, type Group, type Object3D } from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { Backdrop } from '../../../app/scene/types';
import { useDocument } from '../../document/document';
import { useModelStatus } from '../../models/load';
import { showBackdrop } from './surface';

export function Backdrops() {
  const backdrops = useDocument(({ scene }) => scene.backdrops);
  return backdrops.map((backdrop) => !backdrop.hidden && <LoadedBackdrop key={backdrop.id} {...backdrop} />);
}

function LoadedBackdrop(backdrop: Backdrop) {
  const status = useModelStatus(backdrop.file);
  return status?.state === 'ready' && <Level key={status.root.uuid} {...backdrop} root={status.root} />;
}

function Level({ id, position: { x, y, z }, heading, scale, root }: Backdrop & { root: Object3D }) {
  const group = useRef<Group>(null);
  const level = useMemo(() => pickableCopy(root), [root]);

  useEffect(() => {
    const takeAway = showBackdrop(id, group.current!);
    invalidate();
    return () => {
      takeAway();
      invalidate();
    };
  }, [id, level]);

  // Each copy of an instanced mesh has buffers of its own.
  useEffect(() => () => level.traverse((object) => object instanceof InstancedMesh && object.dispose()), [level]);

  return (
    <group ref={group} position={[x, y, z]} rotation-y={MathUtils.degToRad(heading)} scale={scale}>
      <primitive object={level} />
    </group>
  );
}

function pickableCopy(root: Object3D): Object3D {
  const copy = clone(root);
  copy.traverse((object) => {
    if (!(object instanceof Mesh)) object.raycast = () => undefined;
    else if (!(object instanceof SkinnedMesh)) {
      // `indirect` leaves the triangles in their order, on which see-through ones depend.
      object.geometry.boundsTree ??= new MeshBVH(object.geometry, { indirect: true });
      // An instanced mesh keeps its own raycast, which visits each copy.
      if (object.raycast === Mesh.prototype.raycast) object.raycast = acceleratedRaycast;
    }
  });
  return copy;
}
