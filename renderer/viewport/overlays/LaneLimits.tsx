import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { stripsOfCurves, tilesOf } from '../../../app/meshes/lane-tiles';
import { limitedLanes } from '../../../app/network/limited-lanes';
import { useIsChangeShown } from '../../compare/compare-state';
import { useDocument } from '../../document/document';
import { useReadings } from '../../simulation/readings';
import { COLOURS } from '../../theme/colours';
import { ribbonMaterial } from './materials';
import { Ribbons } from './Ribbons';
import { LEVEL } from './scales';

const ramp = [COLOURS.speedLane, COLOURS.classLane];
const paint = ribbonMaterial({ ramp, metres: [2.7, 2.7], pixels: [0, 0], opacity: 0.55, rank: 0 });

/** Tints the lanes that only some vehicles may use. */
export function LaneLimits() {
  const lanes = useDocument(useShallow(({ scene }) => limitedLanes(scene)));
  const tiles = useMemo(
    () =>
      tilesOf(lanes).map(({ key, members }) => ({
        key,
        strips: stripsOfCurves(members.map((lane) => lanes[lane].curve)),
        values: members.map((lane) => (lanes[lane].access?.classes ? LEVEL.most : LEVEL.least)),
      })),
    [lanes],
  );
  // Under an overlay, a bus lane would read as a jam.
  const hasOverlay = useReadings(({ overlayTiles }) => overlayTiles.size > 0);
  const isCovered = useIsChangeShown() || hasOverlay;
  return tiles.map(({ key, ...tile }) => (
    <Ribbons key={key} {...tile} material={paint} order={-3} visible={!isCovered} />
  ));
}
