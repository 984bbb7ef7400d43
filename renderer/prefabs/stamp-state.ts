import { create } from 'zustand';
import { wrapDegrees } from '../../app/maths/angles';
import type { Scene } from '../../app/scene/types';
import { setTool } from '../tools/tool-state';

interface HeldPrefab {
  file: string;
  name: string;
  scene: Scene;
}

/** The prefab that the Stamp tool holds, and how far it is turned. */
export const useStamp = create<{ held: HeldPrefab | undefined; heading: number }>(() => ({
  held: undefined,
  heading: 0,
}));

export function pickUp(held: HeldPrefab): void {
  useStamp.setState((before) => ({ held, heading: before.held?.file === held.file ? before.heading : 0 }));
  setTool('stamp');
}

/** To the next whole step, anticlockwise if it is positive, so that a square angle can always be reached again. */
export function turnStamp(step: number): void {
  useStamp.setState(({ heading }) => ({ heading: wrapDegrees((Math.floor(heading / step + 1e-6) + 1) * step) }));
}
