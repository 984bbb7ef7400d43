import { useCallback } from 'react';
import { useReadings } from '../../simulation/readings';
import { COLOURS } from '../../theme/colours';
import { ribbonMaterial } from './materials';
import { Ribbons } from './Ribbons';
import { levelAt } from './scales';

const ramp = [COLOURS.routeFew, COLOURS.route];
const paint = ribbonMaterial({ ramp, metres: [0.5, 2.6], pixels: [2, 7], opacity: 0.9, rank: 2 });
/** So that a lone vehicle is not drawn as a stream. */
const FEWEST_AT_FULL_WIDTH = 5;

/** The routes that use the selected roads, wider where more of them run together. */
export function RoadRoutes() {
  const tiles = useReadings(({ routeTiles }) => routeTiles);
  const most = useReadings(({ routes }) => Math.max(FEWEST_AT_FULL_WIDTH, routes?.most ?? 0));
  const levelOf = useCallback((count: number) => levelAt(Math.min(1, (count - 1) / (most - 1))), [most]);
  return [...tiles].map(([key, { strips, values }]) => (
    <Ribbons key={key} strips={strips} values={values} levelOf={levelOf} material={paint} order={-1} />
  ));
}
