import type { Arm } from '../scene/types';
import type { Layout } from './layout-types';

/** The part of one movement through a crossing that lies on one lane. */
export interface Passage {
  crossingId: string;
  from: Arm;
  to: Arm;
  start: number;
  end: number;
  /** Whether it begins at the stop line, and not on an earlier lane. */
  entersHere: boolean;
}

export function passagesByLane({ lanes, stopLines }: Layout): Passage[][] {
  const passages = new Array<Passage[]>(lanes.length).fill([]);
  for (const { crossingId, arm, distance, ways } of stopLines) {
    for (const way of ways) {
      way.lanes.forEach((lane, index) => {
        const end = index === way.lanes.length - 1 ? way.exitDistance : lanes[lane].curve.length;
        const entersHere = index === 0;
        const passage = { crossingId, from: arm, to: way.to, start: entersHere ? distance : 0, end, entersHere };
        if (passages[lane].length > 0) passages[lane].push(passage);
        else passages[lane] = [passage];
      });
    }
  }
  return passages;
}
