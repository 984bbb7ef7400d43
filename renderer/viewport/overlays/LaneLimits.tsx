import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { limitedLanes } from '../../../app/network/limited-lanes';
import { useDocument } from '../../document/document';
import { useReadings } from '../../simulation/readings';
import { COLOURS } from '../../theme/colours';
import { LaneRibbons } from './LaneRibbons';
import { ribbonMaterial } from './materials';
import { LEVEL } from './scales';

const ramp = [COLOURS.speedLane, COLOURS.classLane];
const paint = ribbonMaterial({ ramp, metres: [2.7, 2.7], pixels: [0, 0], opacity: 0.55, rank: 0 });
const MATERIALS = { lanes: paint, turns: paint };

/** Tints the lanes that only some vehicles may use. */
export function LaneLimits() {
  const lanes = useDocument(useShallow(({ scene }) => limitedLanes(scene)));
  const painting = useMemo(
    () => ({ lanes, levelOf: (lane: number) => (lanes[lane].access?.classes ? LEVEL.most : LEVEL.least) }),
    [lanes],
  );
  // Under an overlay, a bus lane would read as a jam.
  const isCovered = useReadings(({ overlay }) => overlay !== undefined && overlay.kind !== 'removals');
  return !isCovered && <LaneRibbons painting={painting} materials={MATERIALS} order={-3} />;
}
