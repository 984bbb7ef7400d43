import { headingOf } from '../maths/vectors';
import type { LaneNetwork } from '../network/types';
import { displayName } from '../scene/lookup';
import type { Scene } from '../scene/types';
import type { LineLeg } from '../transit/legs';
import { capacityOfLine, planLine } from '../transit/runs';
import type { Converter } from './converter';
import type { Export } from './schema';

export function transitRecords(scene: Scene, { lanes }: LaneNetwork, to: Converter): Pick<Export, 'stops' | 'lines'> {
  const keysOf = (leg: LineLeg | undefined) => Array.from(leg?.lanes ?? [], (lane) => lanes[lane].key);
  return {
    stops: scene.stops.map((stop) => ({ id: stop.id, name: displayName(stop), position: to.point(stop.position) })),
    lines: scene.lines.map((line) => ({
      id: line.id,
      name: displayName(line),
      colour: line.colour,
      stopIds: line.stops,
      pattern: line.runs,
      typeId: line.vehicle,
      headway: line.headway,
      dwell: line.dwell,
      capacity: capacityOfLine(scene, line),
      runs: planLine(scene, lanes, line).runs.map(({ isLoop, calls, legs, entry, exit }) => ({
        isLoop,
        entryLaneIds: keysOf(entry),
        calls: calls.map(({ stopId, berth }, call) => ({
          stopId,
          laneId: lanes[berth.lane].key,
          distance: to.length(berth.nose),
          kerb: to.point(berth.kerb),
          heading: to.heading(headingOf(berth.direction)),
          onwardLaneIds: keysOf(legs.at(call) ?? exit),
        })),
      })),
    })),
  };
}
