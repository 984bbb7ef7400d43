import { pointAt } from '../../../app/network/curve';
import type { Point } from '../../../app/scene/types';
import { corridorLines, type Corridor } from '../../../app/signals/corridor';
import { shownWay } from '../../green-wave/wave-state';
import { COLOURS } from '../../theme/colours';
import type { Pen } from '../paint/pen';

const ARROW_METRES = 4;

function placeOn({ legs }: Corridor, metres: number): Point {
  const { lanes, start } = legs.findLast((leg) => leg.start <= metres) ?? legs[0];
  return pointAt(lanes[0].curve, metres - start);
}

/** The corridor that the Green Wave panel shows, with a dot at each stop line. */
export function paintCorridor(pen: Pen): void {
  const corridor = shownWay()?.corridor;
  if (!corridor) return;
  const pixelAt = (metres: number) => pen.pixelOf(placeOn(corridor, metres));
  pen.lines([corridorLines(corridor).flat()], { stroke: COLOURS.accent, width: 2.5 });
  corridor.signals.forEach(({ metres }, at, signals) => {
    const stopLine = pixelAt(metres);
    if (stopLine) pen.dot(stopLine, 4.5, { fill: COLOURS.chrome, stroke: COLOURS.accent, width: 2 });
    const arrow = at + 1 < signals.length ? (metres + signals[at + 1].metres) / 2 : corridor.length;
    const [from, tip] = [pixelAt(arrow - ARROW_METRES), pixelAt(arrow)];
    if (from && tip) pen.arrowhead(from, tip, 13, COLOURS.accent);
  });
}
