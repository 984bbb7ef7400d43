import { invalidate } from '@react-three/fiber';
import { memo, useEffect, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { buildScenery, type Tile } from '../../../app/meshes/scenery';
import { useDocument } from '../../document/document';
import { SignalLights } from '../crossings/SignalLights';
import { Roads } from '../roads/Roads';
import { useGeometry } from '../shading/geometry';
import { deckShadowMaterial, sceneryMaterial } from '../shading/materials';

/** Streets, roads, crossings, junctions and spawners. */
export function Scenery() {
  const scene = useDocument(
    useShallow(({ scene: { paths, crossings, spawners, settings, roadTypes, nodes, roads } }) => ({
      paths,
      crossings,
      spawners,
      settings,
      roadTypes,
      nodes,
      roads,
    })),
  );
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
  const material = kind === 'solid' ? sceneryMaterial : deckShadowMaterial;
  return (
    <mesh
      position={origin}
      geometry={useGeometry(arrays)}
      material={material}
      renderOrder={kind === 'shadow' ? 1 : 0}
    />
  );
});
