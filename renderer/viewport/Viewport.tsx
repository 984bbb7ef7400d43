import { Canvas } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { HeroGhosts } from '../cast/HeroGhosts';
import { CueBar } from '../direction/CueBar';
import { Staging } from '../direction/Staging';
import { Players } from '../eye/Players';
import { SeatGlass } from '../eye/SeatGlass';
import { ToolLayer } from '../tools/ToolLayer';
import { ToolOverlay } from '../tools/ToolOverlay';
import { Backdrops } from './backdrop/Backdrops';
import { CameraRig } from './camera/CameraRig';
import { Compass } from './camera/Compass';
import { listenForCameraInput } from './camera/input';
import { perspective } from './camera/rig';
import { Credit } from './Credit';
import { SkyAndGround } from './ground/SkyAndGround';
import { Labels, SpawnerRates } from './labels/Labels';
import { LostContext } from './LostContext';
import { LaneOverlays } from './overlays/LaneOverlays';
import { OverlaySwitch } from './overlays/OverlaySwitch';
import { Sharpness } from './Sharpness';
import { Pedestrians, WatchedPedestrian } from './pedestrians/Pedestrians';
import { SliceControl, SliceCut } from './slice/HeightSlice';
import { Scenery } from './streets/Scenery';
import { Ground } from './terrain/Ground';
import { Stops } from './transit/Stops';
import { Vehicles } from './vehicles/Vehicles';
import { WatchedVehicle } from './vehicles/WatchedVehicle';
import './viewport.css';

export function Viewport() {
  const viewport = useRef<HTMLDivElement>(null);
  useEffect(() => listenForCameraInput(viewport.current!), []);

  return (
    <div ref={viewport} className="viewport" role="application" aria-label="Scene view">
      {/* `flat` turns tone mapping off, which would shift the signals' colours. */}
      <Canvas flat frameloop="demand" camera={perspective} gl={{ alpha: false }}>
        <CameraRig />
        <Sharpness />
        <LostContext />
        <SkyAndGround />
        <Ground />
        <Backdrops />
        <SliceCut />
        <Scenery />
        <Stops />
        <Staging />
        <LaneOverlays />
        <Vehicles />
        <HeroGhosts />
        <WatchedVehicle />
        <Pedestrians />
        <WatchedPedestrian />
        <Players />
        <ToolLayer />
      </Canvas>
      <Labels />
      <ToolOverlay />
      <SpawnerRates />
      <SeatGlass />
      <Compass />
      <SliceControl />
      <CueBar />
      <OverlaySwitch />
      <Credit />
    </div>
  );
}
