// How each kind of driver differs from an ordinary one.
import type { DRIVERS } from '../scene/schema-cast';
import type { Spawner } from '../scene/types';

export type DriverPreset = (typeof DRIVERS)[number];

export interface Manner {
  /** Seconds kept to the vehicle in front. With the ordinary gap a standing queue leaves at about 1,900 an hour. */
  timeGap: number;
  /** Times the vehicle's own acceleration. */
  acceleration: number;
  /** Times the speed limit, and the speed that it would choose. */
  pace: number;
  /** The gain in m/s² for which it changes lanes, and how much its new follower's loss counts. */
  changeThreshold: number;
  politeness: number;
  /** The hardest that it makes anyone brake for a change that its route does not need. */
  imposedBraking: number;
  /** Seconds that it waits for a gap in traffic with right of way, before it takes its turn. */
  patience: number;
}

export const MANNERS: Record<DriverPreset, Manner> = {
  calm: {
    timeGap: 1.7,
    acceleration: 0.75,
    pace: 0.88,
    changeThreshold: 0.8,
    politeness: 0.6,
    imposedBraking: 0.7,
    patience: 50,
  },
  ordinary: {
    timeGap: 1.15,
    acceleration: 1,
    pace: 1,
    changeThreshold: 0.2,
    politeness: 0.3,
    imposedBraking: 1.5,
    patience: 40,
  },
  aggressive: {
    timeGap: 0.75,
    acceleration: 1.35,
    pace: 1.2,
    changeThreshold: 0.08,
    politeness: 0,
    imposedBraking: 2.8,
    patience: 12,
  },
};

/** With no mix, or one that weighs nothing, all are ordinary. */
export const driverMixOf = (mix: Spawner['drivers']): Record<DriverPreset, number> =>
  mix && mix.calm + mix.ordinary + mix.aggressive > 0 ? mix : { calm: 0, ordinary: 1, aggressive: 0 };
