import { invalidate } from '@react-three/fiber';
import { memo, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { buildScenery, type Tile } from '../../../app/meshes/scenery';
import type { Scene } from '../../../app/scene/types';
import { useDocument } from '../../document/document';
import { SignalLights } from '../crossings/SignalLights';
import { Roads } from '../roads/Roads';
import { useGeometry } from '../shading/geometry';
import { deckShadowMaterial, ghostMaterial, sceneryMaterial } from '../shading/materials';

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

const TileMesh = memo(function TileMesh({ tile: { kind, origin, arrays } }: { tile: Tile }) {
  return (
    <mesh
      position={origin}
      geometry={useGeometry(arrays)}
      material={MATERIALS[kind]}
      renderOrder={kind === 'shadow' ? 1 : 0}
    />
  );
});
