import { findById, roadsAt } from './lookup';
import type { Road, Scene, VehicleType } from './types';

/** Between two cars of a train, where the gangway is. */
export const COUPLING = 1;

export const isTrain = (type: Pick<VehicleType, 'class'>): boolean => type.class === 'train';

/** Trains are drawn from a pool of their own. */
export const poolOf = (types: VehicleType[], isOnRails: boolean): VehicleType[] =>
  types.filter((type) => isTrain(type) === isOnRails);

export const carsOf = (type: Pick<VehicleType, 'class' | 'cars'>): number => (isTrain(type) ? type.cars : 1);

/** From nose to tail. A train's own `length` is that of one car. */
export const bodyLengthOf = (type: Pick<VehicleType, 'class' | 'cars' | 'length'>): number =>
  type.length + (carsOf(type) - 1) * (type.length + COUPLING);

export const isTrack = ({ roadTypes }: Pick<Scene, 'roadTypes'>, { type }: Pick<Road, 'type'>): boolean =>
  findById(roadTypes, type)!.isRail;

/** Whether tracks meet at a node, and nothing else does. */
export function isRailNode(scene: Pick<Scene, 'roads' | 'roadTypes'>, nodeId: string): boolean {
  const roads = roadsAt(scene, nodeId);
  return roads.length > 0 && roads.every((road) => isTrack(scene, road));
}
