// At launch the scene is drawn first, and the panels around it follow.
import { addAfterEffect } from '@react-three/fiber';
import { create } from 'zustand';
import type * as AroundScene from './around-scene';

/** No frame comes while the Scene panel is behind another, or without WebGL. */
const LONGEST_WAIT_MS = 1000;

/** Empty until it has loaded. */
export const useAroundScene = create<Partial<typeof AroundScene>>(() => ({}));

export function loadAroundScene(): void {
  const load = () => {
    stopWaiting();
    clearTimeout(timer);
    void import('./around-scene').then((loaded) => useAroundScene.setState({ ...loaded }));
  };
  const stopWaiting = addAfterEffect(load);
  const timer = setTimeout(load, LONGEST_WAIT_MS);
}
