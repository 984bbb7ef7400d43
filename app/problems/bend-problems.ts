import { pointAt } from '../network/curve';
import type { LaneNetwork } from '../network/types';
import type { Scene } from '../scene/types';
import { quotedName, ownerAt } from './lane-owner';
import { firstTimeTest } from './once';
import { warning, type Problem } from './problem';

export function* tightBends(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  const isNew = firstTimeTest();
  for (const lane of lanes) {
    if (lane.tightBend < 0 || lane.isRail) continue;
    const position = pointAt(lane.curve, lane.tightBend * lane.curve.spacing);
    const owner = ownerAt(scene, lane, position);
    const message = `${quotedName(scene, owner)} turns more tightly than a car can. Spread its points out.`;
    if (isNew([owner])) yield warning('bend-too-tight', message, [owner], position);
  }
}
