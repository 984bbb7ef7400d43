import { invalidate } from '@react-three/fiber';
import { useCallback, useEffect, useMemo } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import type { LaneMeasure } from '../../../sim/protocol/readings';
import { usePreferences } from '../../preferences/preferences';
import { useInterest } from '../../simulation/interest';
import { useReadings } from '../../simulation/readings';
import { TURNS_WITHIN, useLaneMaterials } from './lane-materials';
import { spotMaterial } from './materials';
import { Ribbons } from './Ribbons';
import { levelOf, levelOfReading, rampOf, scaleOf, type Scale } from './scales';

export function MeasureOverlay() {
  const kind = useInterest(({ overlay }) => overlay);
  const spots = useReadings(({ removalSpots }) => removalSpots);
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const scale = useMemo(() => kind && scaleOf(kind, unit), [kind, unit]);
  if (!kind || !scale) return null;
  if (kind === 'removals') return spots && <Spots spots={spots} scale={scale} />;
  return <LaneValues measure={kind} scale={scale} />;
}

function LaneValues({ measure, scale }: { measure: LaneMeasure; scale: Scale }) {
  const tiles = useReadings(({ overlayTiles }) => overlayTiles);
  const materials = useLaneMaterials(scale);
  const levelOfValue = useCallback((reading: number) => levelOfReading(scale, reading), [scale]);
  return [...tiles].map(([key, { strips, values, isOfTurns, shows }]) => (
    <Ribbons
      key={key}
      strips={strips}
      values={values}
      levelOf={levelOfValue}
      material={isOfTurns ? materials.turns : materials.lanes}
      order={-2}
      within={isOfTurns ? TURNS_WITHIN : undefined}
      visible={shows === measure}
    />
  ));
}

function Spots({ spots, scale }: { spots: Float32Array; scale: Scale }) {
  const material = useMemo(() => spotMaterial(rampOf(scale), [16, 36]), [scale]);
  const geometry = useMemo(() => {
    const positions = spots.filter((_, at) => at % 4 < 3);
    const levels = spots.filter((_, at) => at % 4 === 3).map((count) => levelOf(scale, count));
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('level', new BufferAttribute(levels, 1));
  }, [spots, scale]);
  useEffect(() => () => material.dispose(), [material]);
  useEffect(() => {
    invalidate();
    return () => {
      geometry.dispose();
      invalidate();
    };
  }, [geometry]);
  return <points geometry={geometry} material={material} renderOrder={2} frustumCulled={false} />;
}
