import { useEffect, useMemo } from 'react';
import type { ShaderMaterial } from 'three';
import { ribbonMaterial } from './materials';
import { rampOf, type Scale } from './scales';

/** Metres from the camera, past which turns are not drawn. */
export const TURNS_WITHIN = 2800;

/** For ribbons that show a value on each lane. */
export function useLaneMaterials(scale: Scale): Record<'lanes' | 'turns', ShaderMaterial> {
  const materials = useMemo(() => {
    const style = { ramp: rampOf(scale), opacity: 0.88, rank: 1 };
    return {
      lanes: ribbonMaterial({ ...style, metres: [1.7, 2.9], pixels: [1.2, 4.5], laneWidth: 3.5 }),
      turns: ribbonMaterial({ ...style, metres: [0.6, 1.4], pixels: [0.8, 2] }),
    };
  }, [scale]);
  useEffect(() => () => Object.values(materials).forEach((material) => material.dispose()), [materials]);
  return materials;
}
