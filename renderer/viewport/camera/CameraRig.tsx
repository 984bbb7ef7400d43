import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect } from 'react';
import { useDocument } from '../../document/document';
import { advanceSeat } from '../../eye/head';
import { advanceBodies } from '../vehicles/drawn';
import { advanceFollowing, frameOpenedScene } from './camera-state';
import { advanceGlide } from './glide';
import { advanceFlight } from './input';
import { activeCamera, applyRig, redrawRig, rig, useCameraMode } from './rig';
import { sendViewIfChanged } from './view-planes';

/** Runs before everything that reads the camera. */
const BEFORE_DRAWING = -2;

// Docking a panel mounts the viewport anew, which must not move the camera.
let framedGeneration: number | undefined;

export function CameraRig() {
  const set = useThree((state) => state.set);
  const { width, height } = useThree((state) => state.size);
  const topDown = useCameraMode((mode) => mode.topDown);
  const generation = useDocument((document) => document.generation);

  useLayoutEffect(() => {
    if (width > 0 && height > 0) rig.aspect = width / height;
    set({ camera: activeCamera() });
    redrawRig();
  }, [set, topDown, width, height]);

  useEffect(() => {
    if (generation !== framedGeneration) frameOpenedScene();
    framedGeneration = generation;
  }, [generation]);

  useFrame(() => {
    advanceBodies();
    advanceSeat();
    advanceFollowing();
    advanceGlide();
    advanceFlight();
    applyRig();
    sendViewIfChanged();
  }, BEFORE_DRAWING);

  return null;
}
