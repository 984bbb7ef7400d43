import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { PEDESTRIAN_SIZE, type WalkerReport } from '../../../sim/protocol/walkers';
import { VehicleRoute } from '../overlays/VehicleRoute';
import { drawnBodies } from '../vehicles/drawn';
import { useWatchedWalker } from '../vehicles/use-watched';
import { BodyOutline } from '../vehicles/WatchedVehicle';
import { Crowd } from './crowd';

export function Pedestrians() {
  const [crowd] = useState(() => new Crowd());
  useEffect(() => () => crowd.release(), [crowd]);
  useFrame(() => crowd.draw(drawnBodies()));
  return <primitive object={crowd} />;
}

export function WatchedPedestrian() {
  const watched = useWatchedWalker();
  return watched && <Marks {...watched} />;
}

function Marks({ id, routePoints }: WalkerReport) {
  return (
    <>
      {routePoints.length > 0 && <VehicleRoute points={routePoints} />}
      <BodyOutline id={id} {...PEDESTRIAN_SIZE} isUpright />
    </>
  );
}
