import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import type { SignalSite } from '../../../app/meshes/signal';
import { onLights } from '../../simulation/lights';
import { Lights } from './lights';

export function SignalLights({ sites }: { sites: SignalSite[] }) {
  const [lights] = useState(() => new Lights());

  useEffect(() => {
    const show = () => {
      lights.show(sites);
      invalidate();
    };
    show();
    return onLights(show);
  }, [lights, sites]);

  useFrame(({ size, viewport }) => lights.glow.setViewHeight(size.height * viewport.dpr));

  return <primitive object={lights} />;
}
