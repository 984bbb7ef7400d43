import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { Ribbons, type Painting, type RibbonMaterials } from './ribbons';

interface Props {
  painting: Painting;
  materials: RibbonMaterials;
  /** The order in which see-through ribbons are laid over one another. */
  order: number;
  /** Metres from the camera. */
  turnsWithin?: number;
}

export function LaneRibbons({ painting, materials, order, turnsWithin = Infinity }: Props) {
  const [ribbons] = useState(() => new Ribbons(() => invalidate()));
  useEffect(() => ribbons.show(painting, materials), [ribbons, painting, materials]);
  useEffect(() => () => ribbons.release(), [ribbons]);
  useFrame(({ camera }) => ribbons.hideTurnsBeyond(turnsWithin, camera.position));
  return <primitive object={ribbons} renderOrder={order} />;
}
