// What each frame tells the editor of the run's past.
import { stripsOfCurves } from '../../app/meshes/lane-tiles';
import { sameCurve } from '../../app/network/curve';
import { laneMapping } from '../../app/network/lane-mapping';
import type { Curve, Lane } from '../../app/network/layout-types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import type { Happenings, Timeline } from '../protocol/timeline';
import type { Recording } from './recording';

const NO_LANES: Lane[] = [];

export class TimelineSent {
  private happenings: Happenings | undefined;
  private formerOf = NO_LANES;

  changes(recording: Recording, seek: number): Timeline {
    const { start, end, hasEditsAhead, latestLanes, marks, simulation } = recording;
    const timeline: Timeline = { start: start / STEPS_PER_SECOND, end: end / STEPS_PER_SECOND, hasEditsAhead, seek };
    if (this.happenings !== marks.happenings) timeline.happenings = this.happenings = marks.happenings;
    const lanes = hasEditsAhead ? simulation.world.network.lanes : NO_LANES;
    if (this.formerOf !== lanes) {
      const curves = curvesGone(lanes, latestLanes);
      timeline.former = curves.length > 0 ? stripsOfCurves(curves) : null;
      this.formerOf = lanes;
    }
    return timeline;
  }
}

function curvesGone(before: Lane[], after: Lane[]): Curve[] {
  if (before === after || before.length === 0) return [];
  const mapping = laneMapping(before, after);
  return before.flatMap(({ curve }, lane) =>
    mapping[lane] >= 0 && sameCurve(curve, after[mapping[lane]].curve) ? [] : curve,
  );
}
