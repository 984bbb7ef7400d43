import { isTrain } from './trains';
import type { Access, VehicleType } from './types';

export function mayUse(
  { access, isRail = false }: { access?: Access; isRail?: boolean },
  type: Pick<VehicleType, 'class' | 'maxSpeed'>,
): boolean {
  if (isRail !== isTrain(type)) return false;
  const { classes, topSpeed } = access ?? {};
  if (classes && !isRail && !classes.some((each) => each === type.class)) return false;
  return !topSpeed || (type.maxSpeed >= topSpeed.min && type.maxSpeed <= topSpeed.max);
}
