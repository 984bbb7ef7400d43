import type { Access, VehicleType } from './types';

export function mayUse(access: Access | undefined, type: Pick<VehicleType, 'class' | 'maxSpeed'>): boolean {
  const { classes, topSpeed } = access ?? {};
  if (classes && !classes.includes(type.class)) return false;
  return !topSpeed || (type.maxSpeed >= topSpeed.min && type.maxSpeed <= topSpeed.max);
}
