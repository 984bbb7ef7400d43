import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import type { SignalSite } from '../../../app/meshes/signal';
import type { SignalReport } from '../../../sim/protocol/frame';
import { latestReport, onFrame } from '../../simulation/bodies';
import { Lights } from './lights';

const sameLights = (before: SignalReport[], after: SignalReport[]): boolean =>
  before.length === after.length &&
  after.every(
    ({ signalId, lights }, index) =>
      signalId === before[index].signalId && lights.every((light, at) => light === before[index].lights[at]),
  );

export function SignalLights({ sites }: { sites: SignalSite[] }) {
  const [lights] = useState(() => new Lights());

  useEffect(() => {
    let shown = latestReport()?.signals ?? [];
    lights.show(sites, shown);
    invalidate();
    return onFrame(() => {
      const signals = latestReport()?.signals ?? [];
      if (!sameLights(shown, signals)) lights.show(sites, (shown = signals));
    });
  }, [lights, sites]);

  useFrame(({ size, viewport }) => lights.glow.setViewHeight(size.height * viewport.dpr));

  return <primitive object={lights} />;
}
