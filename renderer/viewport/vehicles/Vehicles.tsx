import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState } from 'react';
import { isBuried } from '../../../app/meshes/roads/road-scenery';
import { useDocument } from '../../document/document';
import { requestModel, useModels } from '../../models/load';
import { bodiesAreMoving, latestReport, onFrame } from '../../simulation/bodies';
import { riddenBody } from '../camera/rig';
import { drawnBodies } from './drawn';
import { Fleet } from './fleet';
import { parkedInView, parkedTiles } from './parked';

/** In a larger scene, parked cars wait for a drag to end. */
const MOST_LIVE_ROADS = 300;

export function Vehicles() {
  const [fleet] = useState(() => new Fleet());
  const types = useDocument(({ scene }) => scene.vehicleTypes);
  const models = useModels(({ statuses }) => statuses);
  const parked = useDocument(({ scene, gesture }) =>
    parkedTiles(gesture && scene.roads.length > MOST_LIVE_ROADS ? gesture.scene : scene),
  );

  const terrain = useDocument(({ scene }) => scene.terrain);
  const hasTunnel = useDocument(({ scene }) => scene.nodes.some(({ elevation = 0 }) => elevation < 0));

  useLayoutEffect(
    () => fleet.setTunnels(hasTunnel ? (point) => isBuried({ terrain }, point) : undefined),
    [fleet, hasTunnel, terrain],
  );
  useLayoutEffect(() => {
    for (const { model } of types) if (model) requestModel(model.file);
    fleet.setTypes(types, models);
    invalidate();
  }, [fleet, types, models]);
  useEffect(() => invalidate(), [parked]);
  useEffect(() => onFrame(() => invalidate()), []);
  useEffect(() => () => fleet.release(), [fleet]);

  useFrame(({ camera, size }) => {
    fleet.ride(riddenBody());
    fleet.draw(
      drawnBodies(),
      latestReport()?.time ?? 0,
      camera,
      size.height,
      parkedInView(parked, camera, size.height),
    );
    if (bodiesAreMoving()) invalidate();
  });

  return <primitive object={fleet} />;
}
