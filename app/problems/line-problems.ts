import type { LaneNetwork } from '../network/types';
import { findById } from '../scene/lookup';
import { isTrain } from '../scene/trains';
import type { Scene } from '../scene/types';
import { STOP_REACH } from '../transit/berths';
import { planLine, vehicleOf } from '../transit/runs';
import { quoted } from './lane-owner';
import type { Problem } from './problem';

export function* brokenLines(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  for (const line of scene.lines) {
    const stopOf = (id: string) => findById(scene.stops, id)!;
    const warning = (code: string, message: string, stopId: string | undefined): Problem => ({
      severity: 'warning',
      code,
      message: `${quoted(line)} ${message}`,
      objects: [{ kind: 'lines', id: line.id }],
      position: stopId === undefined ? undefined : stopOf(stopId).position,
    });
    const { runs, unserved, gaps } = planLine(scene, lanes, line);
    if (new Set(line.stops).size < 2) yield warning('line-too-short', 'needs two stops.', line.stops.at(0));
    const way = isTrain(vehicleOf(scene, line)) ? 'track' : 'lane';
    for (const id of new Set(unserved)) {
      const reason = `no ${way} that its vehicles may use is within ${STOP_REACH} m`;
      yield warning('stop-unserved', `leaves out ${quoted(stopOf(id))}: ${reason}.`, id);
    }
    const hasNoReturn = runs.length > 0 && !runs.some(({ isReturn }) => isReturn);
    for (const { from, to, isReturn } of gaps) {
      const leg = `from ${quoted(stopOf(from))} to ${quoted(stopOf(to))}`;
      const isOneWay = isReturn && hasNoReturn;
      const advice = isOneWay ? 'Make the line one-way or a loop.' : 'Join them, or move one.';
      yield warning('no-line-route', `has no route ${isReturn ? 'back ' : ''}${leg}. ${advice}`, from);
      if (isOneWay) break;
    }
  }
}
