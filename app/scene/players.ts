import type { Player } from './types';

const ON_FOOT = { length: 0.6, width: 0.6, eyeHeight: 1.7 };
const IN_CAR = { length: 4.6, width: 1.85, eyeHeight: 1.2 };

export const sizeOfPlayer = ({ inCar }: Pick<Player, 'inCar'>): typeof ON_FOOT => (inCar ? IN_CAR : ON_FOOT);
