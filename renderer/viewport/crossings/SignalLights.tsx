import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import type { Scenery } from '../../../app/meshes/scenery';
import type { SignalReport } from '../../../sim/protocol/frame';
import { latestReport, onFrame } from '../../simulation/bodies';
import { Lights } from './lights';

const sameLights = (before: SignalReport[], after: SignalReport[]): boolean =>
  before.length === after.length &&
  after.every(
    ({ signalId, lights }, index) =>
      signalId === before[index].signalId && lights.every((light, at) => light === before[index].lights[at]),
  );

export function SignalLights({ crossings }: Pick<Scenery, 'crossings'>) {
  const [lights] = useState(() => new Lights());

  useEffect(() => {
    let shown = latestReport()?.signals ?? [];
    lights.show(crossings, shown);
    invalidate();
    return onFrame(() => {
      const signals = latestReport()?.signals ?? [];
      if (!sameLights(shown, signals)) lights.show(crossings, (shown = signals));
    });
  }, [lights, crossings]);

  useFrame(({ size, viewport }) => lights.glow.setViewHeight(size.height * viewport.dpr));

  return <primitive object={lights} />;
}
