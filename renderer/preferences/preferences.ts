// How this designer likes the editor. Kept on this computer, not in the scene.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** How many of each unit make one metre a second. */
export const SPEED_UNITS = { 'km/h': 3.6, mph: 3600 / 1609.344, 'm/s': 1 } as const;
export type SpeedUnit = keyof typeof SPEED_UNITS;

export interface Preferences {
  speedUnit: SpeedUnit;
  /** Metres. */
  snapMove: number;
  /** Degrees. */
  snapRotate: number;
  /** A factor. */
  snapScale: number;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ speedUnit: 'km/h', snapMove: 1, snapRotate: 15, snapScale: 0.1 }), {
    name: 'preferences',
  }),
);

export function formatSpeed(metresPerSecond: number, unit: SpeedUnit): string {
  return `${(metresPerSecond * SPEED_UNITS[unit]).toFixed(unit === 'm/s' ? 1 : 0)} ${unit}`;
}
