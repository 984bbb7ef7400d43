import { useMemo } from 'react';
import { layoutScene } from '../../../app/network/layout';
import type { Lane } from '../../../app/network/layout-types';
import { findById } from '../../../app/scene/lookup';
import type { Scene } from '../../../app/scene/types';
import { useDocument } from '../../document/document';
import { useReadings } from '../../simulation/readings';
import { COLOURS } from '../../theme/colours';
import { LaneRibbons } from './LaneRibbons';
import { ribbonMaterial } from './materials';
import { LEVEL } from './scales';

const ramp = [COLOURS.speedLane, COLOURS.classLane];
const paint = ribbonMaterial({ ramp, metres: [2.7, 2.7], pixels: [0, 0], opacity: 0.55, rank: 0 });
const MATERIALS = { lanes: paint, turns: paint };

const isHidden = ({ roads, paths }: Pick<Scene, 'roads' | 'paths'>, { road, pathId }: Lane) =>
  road ? road.roadIds.every((id) => findById(roads, id)?.hidden) : findById(paths, pathId!)?.hidden;

/** Tints the lanes that only some vehicles may use. */
export function LaneLimits() {
  const lanes = useDocument(({ scene }) => layoutScene(scene).lanes);
  const roads = useDocument(({ scene }) => scene.roads);
  const paths = useDocument(({ scene }) => scene.paths);
  const painting = useMemo(() => {
    const only: number[] = [];
    lanes.forEach((lane, index) => lane.access && !lane.turn && !isHidden({ roads, paths }, lane) && only.push(index));
    return { lanes, only, levelOf: (lane: number) => (lanes[lane].access?.classes ? LEVEL.most : LEVEL.least) };
  }, [lanes, roads, paths]);
  // Under an overlay, a bus lane would read as a jam.
  const isCovered = useReadings(({ overlay }) => overlay !== undefined && overlay.kind !== 'removals');
  return !isCovered && <LaneRibbons painting={painting} materials={MATERIALS} order={-3} />;
}
