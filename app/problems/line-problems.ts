import type { LaneNetwork } from '../network/types';
import { findById } from '../scene/lookup';
import { isTrain } from '../scene/trains';
import type { Scene } from '../scene/types';
import { STOP_REACH } from '../transit/berths';
import { isTooShort, planLine, vehicleOf } from '../transit/runs';
import { deletingFix, refTo, settingFix, type Fix } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem, type ProblemCode } from './problem';

export function* brokenLines(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  for (const line of scene.lines) {
    const stopOf = (id: string) => findById(scene.stops, id)!;
    const ref = refTo('lines', line);
    const fault = (code: ProblemCode, message: string, stopId: string | undefined, fix?: Fix) =>
      warning(
        code,
        `${quoted(line)} ${message}`,
        [ref],
        stopId === undefined ? undefined : stopOf(stopId).position,
        fix,
      );
    const { runs, unserved, gaps } = planLine(scene, lanes, line);
    if (isTooShort(scene, lanes, line))
      yield fault('line-too-short', 'needs two stops.', line.stops.at(0), deletingFix(scene, 'Delete the Line', ref));
    const way = isTrain(vehicleOf(scene, line)) ? 'track' : 'lane';
    for (const id of new Set(unserved)) {
      const reason = `no ${way} that its vehicles may use is within ${STOP_REACH} m`;
      const stops = line.stops.filter((other) => other !== id);
      const fix =
        new Set(stops).size > 1 ? settingFix(scene, 'Take the Stop off the Line', [ref, { stops }]) : undefined;
      yield fault('stop-unserved', `leaves out ${quoted(stopOf(id))}: ${reason}.`, id, fix);
    }
    const hasNoReturn = runs.length > 0 && !runs.some(({ isReturn }) => isReturn);
    for (const { from, to, isReturn } of gaps) {
      const leg = `from ${quoted(stopOf(from))} to ${quoted(stopOf(to))}`;
      const isOneWay = isReturn && hasNoReturn;
      const advice = isOneWay ? 'Make the line one-way or a loop.' : 'Join them, or move one.';
      const fix = isOneWay ? settingFix(scene, 'Make the Line One-way', [ref, { runs: 'one-way' }]) : undefined;
      yield fault('no-line-route', `has no route ${isReturn ? 'back ' : ''}${leg}. ${advice}`, from, fix);
      if (isOneWay) break;
    }
  }
}
