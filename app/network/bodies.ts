import { isTrain } from '../scene/trains';
import type { VehicleType } from '../scene/types';

/** Each axle is this share of the length from its end of the body. Both axles stay on the lane. */
export const OVERHANG_SHARE = 0.2;

export interface BodySize {
  length: number;
  width: number;
}

/** Space is set aside for two sizes, so that cars need not keep a bus's distance from one another. */
export const CAR: BodySize = { length: 5.4, width: 2.05 };

export const isLarge = ({ length, width }: BodySize): boolean => length > CAR.length || width > CAR.width;

/** Trains are kept apart by blocks, and need no room on roads. */
export function largestBody(all: VehicleType[]): BodySize {
  const types = all.filter((type) => !isTrain(type));
  return {
    length: Math.max(CAR.length, ...types.map(({ length }) => length)),
    width: Math.max(CAR.width, ...types.map(({ width }) => width)),
  };
}

/** The sizes of two vehicles as one number: 0 for two cars, up to 3 for two large ones. */
export const pairingOf = (isOwnLarge: number, isRivalLarge: number): number => isOwnLarge * 2 + isRivalLarge;

/** The same pairing, as the rival sees it. */
export const swapped = (pairing: number): number => pairingOf(pairing & 1, pairing >> 1);

export const CARS = 0;
export const CAR_AND_LARGE = 1;
export const LARGE_AND_CAR = 2;
export const BOTH_LARGE = 3;
export const PAIRINGS = [CARS, CAR_AND_LARGE, LARGE_AND_CAR, BOTH_LARGE];
