import { invalidate, useFrame } from '@react-three/fiber';
import { memo, useEffect, useState } from 'react';
import { packMeshes, vertexOf } from '../../../app/meshes/mesh';
import { portalMesh } from '../../../app/meshes/terrain/portal';
import { serialOf } from '../../../app/network/memo';
import type { Portal } from '../../../app/terrain/beds';
import { fittedGroundOf, type FittedGround } from '../../../app/terrain/fitted';
import { useDocument } from '../../document/document';
import { useGeometry } from '../shading/geometry';
import { sceneryMaterial } from '../shading/materials';
import { PatchGroup } from './patches';

/** The terrain, fitted to the roads, and the mouths of tunnels. */
export function Ground() {
  const ground = useDocument(({ scene }) => fittedGroundOf(scene));
  useEffect(() => invalidate(), [ground]);
  if (!ground) return null;
  const portals = ground.whole.works.flatMap((work) => work.portals);
  return (
    <>
      <Patches ground={ground} />
      {portals.map((portal) => (
        <TunnelMouth key={serialOf(portal)} portal={portal} />
      ))}
    </>
  );
}

function Patches({ ground }: { ground: FittedGround }) {
  const [group] = useState(() => new PatchGroup());
  // The flat ground must hide what dips below it, but never a level.
  const hasLevel = useDocument(({ scene }) => scene.backdrops.some(({ hidden }) => !hidden));
  useFrame(({ camera }) => group.show(ground, camera, ground.whole.range.min < 0 && !hasLevel));
  useEffect(() => () => group.keepOnly(0), [group]);
  return <primitive object={group} />;
}

const TunnelMouth = memo(function TunnelMouth({ portal }: { portal: Portal }) {
  const origin = vertexOf(portal.position);
  const [arrays] = useState(() => packMeshes([portalMesh(portal)], origin));
  return <mesh position={origin} geometry={useGeometry(arrays)} material={sceneryMaterial} />;
});
