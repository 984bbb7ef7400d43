import { create } from 'zustand';
import { clampedTo } from '../../../app/edits/storable';
import { LIMITS } from '../../../app/scene/limits';
import { findById } from '../../../app/scene/lookup';
import type { Scene } from '../../../app/scene/types';

export const MODES = ['straight', 'curved', 'continue'] as const;
export type RoadMode = (typeof MODES)[number];

/** How far one press raises or lowers, in metres. */
export const HEIGHT_STEP = 2;

interface RoadOptions {
  type: string;
  mode: RoadMode;
  /** Of the end that is being placed. */
  elevation: number;
}

export const useRoadOptions = create<RoadOptions>(() => ({ type: 'street', mode: 'straight', elevation: 0 }));

/** The chosen type may have been deleted, or belong to a scene that was open before. */
export function chosenType({ roadTypes }: Pick<Scene, 'roadTypes'>): string {
  return findById(roadTypes, useRoadOptions.getState().type)?.id ?? 'street';
}

/** To the next whole step, so that the ground can always be reached again. */
export function stepHeight(side: 1 | -1): void {
  const steps = Math.floor((side * useRoadOptions.getState().elevation) / HEIGHT_STEP + 1e-6) + 1;
  useRoadOptions.setState({ elevation: clampedTo(side * steps * HEIGHT_STEP + 0, LIMITS.elevation) });
}

export const nextMode = (): void =>
  useRoadOptions.setState(({ mode }) => ({ mode: MODES[(MODES.indexOf(mode) + 1) % MODES.length] }));
