import { useMemo } from 'react';
import { useReadings } from '../../simulation/readings';
import { COLOURS } from '../../theme/colours';
import { LaneRibbons } from './LaneRibbons';
import { ribbonMaterial } from './materials';
import { levelAt } from './scales';

const ramp = [COLOURS.routeFew, COLOURS.route];
const paint = ribbonMaterial({ ramp, metres: [0.5, 2.6], pixels: [1.5, 7], opacity: 0.9, rank: 2 });
const MATERIALS = { lanes: paint, turns: paint };
/** So that a lone vehicle is not drawn as a stream. */
const FEWEST_AT_FULL_WIDTH = 5;

/** The routes that use the selected roads, wider where more of them run together. */
export function RoadRoutes() {
  const routes = useReadings((readings) => readings.routes);
  const painting = useMemo(() => {
    if (!routes) return undefined;
    const { lanes, byLane } = routes;
    const only: number[] = [];
    byLane.forEach((count, lane) => count > 0 && only.push(lane));
    const most = only.reduce((largest, lane) => Math.max(largest, byLane[lane]), FEWEST_AT_FULL_WIDTH);
    return { lanes, only, levelOf: (lane: number) => levelAt((byLane[lane] - 1) / (most - 1)) };
  }, [routes]);
  return painting && <LaneRibbons painting={painting} materials={MATERIALS} order={-1} />;
}
