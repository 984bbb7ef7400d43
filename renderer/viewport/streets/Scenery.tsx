import { invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { shapeAhead } from '../../../app/network/layout';
import { hasPedestrians } from '../../../app/scene/pedestrians';
import { currentScene, useDocument } from '../../document/document';
import { latestReport } from '../../simulation/bodies';
import { onLights } from '../../simulation/lights';
import { BuildingGroup } from '../buildings/building-group';
import { Lights } from '../crossings/lights';
import { LinesideGroup } from '../rail/lineside-group';
import { useGhostOpacity } from '../roads/ghosts';
import { RoadGroup } from '../roads/road-group';
import { viewHeight } from '../shading/materials';

const IDLE_MS = 8;

/** Streets, roads, crossings, junctions, spawners, signals and buildings. */
export function Scenery() {
  const generation = useDocument((document) => document.generation);
  useGhostOpacity();
  useEffect(() => useDocument.subscribe(({ scene }, before) => scene !== before.scene && invalidate()), []);
  useEffect(() => onLights(() => invalidate()), []);
  useEffect(shapeWhileIdle, [generation]);
  // What was built for one scene must not stand in for the next.
  return <Groups key={generation} />;
}

/** Overlays and routes need every lane, and should not have to wait for a whole city's junctions. */
function shapeWhileIdle(): () => void {
  const shape = (idle: IdleDeadline) => {
    const until = performance.now() + Math.min(IDLE_MS, idle.timeRemaining());
    if (useDocument.getState().gesture || shapeAhead(currentScene(), () => performance.now() < until))
      waiting = requestIdleCallback(shape);
  };
  let waiting = requestIdleCallback(shape);
  return () => cancelIdleCallback(waiting);
}

function Groups() {
  const [{ roads, buildings, lights, lineside }] = useState(() => ({
    roads: new RoadGroup(),
    buildings: new BuildingGroup(),
    lights: new Lights(),
    lineside: new LinesideGroup(),
  }));
  useEffect(() => {
    invalidate();
    return () => [roads, buildings, lights, lineside].forEach((group) => group.release());
  }, [roads, buildings, lights, lineside]);
  useFrame(({ camera, size, viewport }) => {
    viewHeight.value = size.height;
    roads.show(currentScene(), camera);
    buildings.show(currentScene(), camera);
    lights.show(roads.signals, hasPedestrians(currentScene()));
    lineside.show(roads.lineside, latestReport());
    for (const { glow } of [lights, lineside]) glow.setViewHeight(size.height * viewport.dpr);
  });
  return [roads, buildings, lights, lineside].map((group) => <primitive key={group.uuid} object={group} />);
}
