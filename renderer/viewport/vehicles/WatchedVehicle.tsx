import { useFrame } from '@react-three/fiber';
import { useMemo, useRef } from 'react';
import type { Mesh } from 'three';
import { packMeshes } from '../../../app/meshes/mesh';
import { lookAheadMesh, outlineMesh } from '../../../app/meshes/watched';
import type { BodySize } from '../../../app/network/bodies';
import { colourNumber } from '../../../app/scene/colours';
import { findById } from '../../../app/scene/lookup';
import { POSE, type VehicleReport } from '../../../sim/protocol/frame';
import { useDocument } from '../../document/document';
import { COLOURS } from '../../theme/colours';
import { useCameraMode } from '../camera/rig';
import { VehicleRoute } from '../overlays/VehicleRoute';
import { useGeometry } from '../shading/geometry';
import { overlayMaterial } from '../shading/materials';
import { drawnPose } from './drawn';
import { useWatched } from './use-watched';

const ACCENT = colourNumber(COLOURS.accent);

export function WatchedVehicle() {
  const watched = useWatched();
  const isInside = useCameraMode(({ seat }) => seat !== undefined);
  return watched && !isInside && <Marks {...watched} />;
}

function Marks({ id, typeId, lookAheadPoints, routePoints }: VehicleReport) {
  const { width, length } = useDocument(({ scene }) => findById(scene.vehicleTypes, typeId) ?? scene.vehicleTypes[0]);
  const band = useGeometry(useMemo(() => packMeshes([lookAheadMesh(lookAheadPoints, ACCENT)]), [lookAheadPoints]));
  return (
    <>
      <VehicleRoute points={routePoints} />
      <BodyOutline id={id} width={width} length={length} />
      <mesh geometry={band} material={overlayMaterial} renderOrder={1} />
    </>
  );
}

export function BodyOutline({ id, width, length, isUpright }: BodySize & { id: number; isUpright?: boolean }) {
  const outline = useRef<Mesh>(null);
  const frame = useGeometry(useMemo(() => packMeshes([outlineMesh(width, length, ACCENT)]), [width, length]));
  useFrame(() => {
    const pose = drawnPose(id);
    const mesh = outline.current;
    if (mesh) mesh.visible = pose !== undefined;
    if (!mesh || !pose) return;
    mesh.position.set(pose[POSE.x], pose[POSE.y], pose[POSE.z]);
    mesh.rotation.set(isUpright ? 0 : -pose[POSE.pitch], pose[POSE.heading], 0, 'YXZ');
  });
  return <mesh ref={outline} geometry={frame} material={overlayMaterial} renderOrder={1} />;
}
