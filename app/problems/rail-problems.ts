import { bendAt, pointAt } from '../network/curve';
import type { LaneNetwork, NetworkLane } from '../network/types';
import type { Scene } from '../scene/types';
import { quotedName, ownerAt } from './lane-owner';
import { firstTimeTest } from './once';
import { warning, type Problem } from './problem';

/** Round anything tighter, the corners of two cars would meet. */
const TIGHTEST_TRACK = 20;
const PROBE_CELLS = 4;

function firstTightCell({ curve, bendSpeeds }: NetworkLane): number | undefined {
  let turned = 0;
  for (let cell = 1; bendSpeeds.length > 0 && cell < curve.cells; cell++) {
    turned += bendAt(curve, cell, 0) - (cell > PROBE_CELLS ? bendAt(curve, cell - PROBE_CELLS, 0) : 0);
    if (turned * TIGHTEST_TRACK > PROBE_CELLS * curve.spacing) return cell;
  }
  return undefined;
}

export function* tightTracks(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  const isNew = firstTimeTest();
  for (const lane of lanes) {
    const cell = lane.isRail ? firstTightCell(lane) : undefined;
    if (cell === undefined) continue;
    const position = pointAt(lane.curve, cell * lane.curve.spacing);
    const owner = ownerAt(scene, lane, position);
    const message = `${quotedName(scene, owner)} turns more tightly than a train can. Give it a radius of ${TIGHTEST_TRACK} m or more.`;
    if (isNew([owner])) yield warning('track-too-tight', message, [owner], position);
  }
}
