import { useFrame } from '@react-three/fiber';
import { useMemo, useRef } from 'react';
import { Color, type Mesh } from 'three';
import { packMeshes } from '../../../app/meshes/mesh';
import { lookAheadMesh, outlineMesh } from '../../../app/meshes/watched';
import { findById } from '../../../app/scene/lookup';
import { POSE, type VehicleReport } from '../../../sim/protocol/frame';
import { useDocument } from '../../document/document';
import { COLOURS } from '../../theme/colours';
import { VehicleRoute } from '../overlays/VehicleRoute';
import { useGeometry } from '../shading/geometry';
import { overlayMaterial } from '../shading/materials';
import { drawnPose } from './drawn';
import { useWatched } from './use-watched';

const ACCENT = new Color(COLOURS.accent).getHex();

export function WatchedVehicle() {
  const watched = useWatched();
  return watched && <Marks {...watched} />;
}

function Marks({ id, typeId, lookAheadPoints, routePoints }: VehicleReport) {
  const outline = useRef<Mesh>(null);
  const { width, length } = useDocument(({ scene }) => findById(scene.vehicleTypes, typeId) ?? scene.vehicleTypes[0]);
  const frame = useGeometry(useMemo(() => packMeshes([outlineMesh(width, length, ACCENT)]), [width, length]));
  const band = useGeometry(useMemo(() => packMeshes([lookAheadMesh(lookAheadPoints, ACCENT)]), [lookAheadPoints]));

  useFrame(() => {
    const pose = drawnPose(id);
    const mesh = outline.current;
    if (mesh) mesh.visible = pose !== undefined;
    if (!mesh || !pose) return;
    mesh.position.set(pose[POSE.x], pose[POSE.y], pose[POSE.z]);
    mesh.rotation.set(-pose[POSE.pitch], pose[POSE.heading], 0, 'YXZ');
  });

  return (
    <>
      <VehicleRoute points={routePoints} />
      <mesh ref={outline} geometry={frame} material={overlayMaterial} renderOrder={1} />
      <mesh geometry={band} material={overlayMaterial} renderOrder={1} />
    </>
  );
}
