import { invalidate } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { BufferAttribute, BufferGeometry } from 'three';
import type { Lane } from '../../../app/network/layout-types';
import { usePreferences } from '../../preferences/preferences';
import { useReadings } from '../../simulation/readings';
import { LaneRibbons } from './LaneRibbons';
import { ribbonMaterial, spotMaterial } from './materials';
import { levelOf, levelOfReading, rampOf, scaleOf, type Scale } from './scales';

const TURNS_WITHIN = 1800;

export function MeasureOverlay() {
  const overlay = useReadings((readings) => readings.overlay);
  const unit = usePreferences(({ speedUnit }) => speedUnit);
  const kind = overlay?.kind;
  const scale = useMemo(() => kind && scaleOf(kind, unit), [kind, unit]);
  if (!overlay || !scale) return null;
  if (overlay.kind === 'removals') return <Spots spots={overlay.spots} scale={scale} />;
  return <LaneValues lanes={overlay.lanes} byLane={overlay.byLane} scale={scale} />;
}

function LaneValues({ lanes, byLane, scale }: { lanes: Lane[]; byLane: Uint16Array; scale: Scale }) {
  const materials = useMemo(() => {
    const style = { ramp: rampOf(scale), opacity: 0.88, rank: 1 };
    return {
      lanes: ribbonMaterial({ ...style, metres: [1.7, 2.9], pixels: [1.1, 3.4] }),
      turns: ribbonMaterial({ ...style, metres: [0.6, 1.4], pixels: [0.8, 2] }),
    };
  }, [scale]);
  useEffect(() => () => Object.values(materials).forEach((material) => material.dispose()), [materials]);
  const painting = useMemo(
    () => ({ lanes, levelOf: (lane: number) => levelOfReading(scale, byLane[lane]) }),
    [lanes, byLane, scale],
  );
  return <LaneRibbons painting={painting} materials={materials} order={-2} turnsWithin={TURNS_WITHIN} />;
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
