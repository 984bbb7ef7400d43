import { invalidate, useFrame } from '@react-three/fiber';
import { memo, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { buildScenery, type Tile } from '../../../app/meshes/scenery';
import type { Scene } from '../../../app/scene/types';
import { useDocument } from '../../document/document';
import { SignalLights } from '../crossings/SignalLights';
import { Roads } from '../roads/Roads';
import { useGeometry } from '../shading/geometry';
import { deckShadowMaterial, ghostMaterial, sceneryMaterial } from '../shading/materials';

/** Beyond this many metres, a crosswalk is under a pixel or two across. */
const FINE_WITHIN = 2200;
const MATERIALS = { solid: sceneryMaterial, shadow: deckShadowMaterial, ghost: ghostMaterial };

function shownOf({ paths, crossings, spawners, settings, roadTypes, nodes, roads, terrain, backdrops }: Scene) {
  return { paths, crossings, spawners, settings, roadTypes, nodes, roads, terrain, backdrops };
}

/** Streets, roads, crossings, junctions and spawners. */
export function Scenery() {
  const scene = useDocument(useShallow(({ scene }) => shownOf(scene)));
  const { tiles, roads, signals } = useMemo(() => buildScenery(scene), [scene]);
  useEffect(() => invalidate(), [tiles]);

  return (
    <>
      {tiles.map((tile) => (
        <TileMesh key={tile.key} tile={tile} />
      ))}
      <Roads batches={roads} />
      <SignalLights sites={signals} />
    </>
  );
}

const TileMesh = memo(function TileMesh({ tile: { kind, origin, arrays, firstFine } }: { tile: Tile }) {
  const geometry = useGeometry(arrays);
  useFrame(({ camera: { position } }) => {
    const distance = Math.hypot(position.x - origin[0], position.y, position.z - origin[2]);
    geometry.setDrawRange(0, distance > FINE_WITHIN ? firstFine : Infinity);
  });
  return (
    <mesh position={origin} geometry={geometry} material={MATERIALS[kind]} renderOrder={kind === 'shadow' ? 1 : 0} />
  );
});
