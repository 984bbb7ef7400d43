import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState } from 'react';
import { isBuried } from '../../../app/meshes/roads/buried';
import { rareItems } from '../../../app/scene/list-changes';
import type { RoadNode } from '../../../app/scene/types';
import { useDocument } from '../../document/document';
import { requestModel, useModels } from '../../models/load';
import { bodiesAreMoving, latestReport, onFrame } from '../../simulation/bodies';
import { riddenBody } from '../camera/rig';
import { drawnBodies } from './drawn';
import { Fleet } from './fleet';
import { parkedInView } from './parked';
import { followParking, useParked } from './parked-state';

const sunkenNodes = rareItems<RoadNode>(({ elevation = 0 }) => elevation < 0);

export function Vehicles() {
  const [fleet] = useState(() => new Fleet());
  const types = useDocument(({ scene }) => scene.vehicleTypes);
  const models = useModels(({ statuses }) => statuses);
  const parked = useParked(({ tiles }) => tiles);
  const terrain = useDocument(({ scene }) => scene.terrain);
  const hasTunnel = useDocument(({ scene }) => sunkenNodes(scene.nodes).length > 0);

  useLayoutEffect(
    () => fleet.setTunnels(hasTunnel ? (point) => isBuried({ terrain }, point) : undefined),
    [fleet, hasTunnel, terrain],
  );
  useLayoutEffect(() => {
    for (const { model } of types) if (model) requestModel(model.file);
    fleet.setTypes(types, models);
    invalidate();
  }, [fleet, types, models]);
  useEffect(followParking, []);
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
