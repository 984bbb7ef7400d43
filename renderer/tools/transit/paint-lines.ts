import { idsOf } from '../../../app/edits/objects';
import { between } from '../../../app/maths/vectors';
import { pixelsApart } from '../../../app/picking/lens';
import { STOP_RADIUS } from '../../../app/picking/pick-stop';
import { findById } from '../../../app/scene/lookup';
import type { ObjectRef, Point } from '../../../app/scene/types';
import { drawLine, sitesOf, type DrawnLine } from '../../../app/transit/sites';
import { COLOURS } from '../../theme/colours';
import { settledScene } from '../../viewport/transit/settled-scene';
import { circleRound } from '../paint/outlines';
import { WHITE, type Pen, type Style } from '../paint/pen';

/** A straight that is shorter than this on screen has no arrow. */
const ARROW_PIXELS = 50;

export function paintLine(pen: Pen, { colour, legs, gaps, halts }: DrawnLine, width = 3.5): void {
  pen.lines(legs, { stroke: colour, width });
  pen.lines(gaps, { stroke: COLOURS.danger, width: 2, dash: [4, 7] });
  for (const leg of legs) paintArrow(pen, leg, colour);
  for (const pixel of halts.flatMap((halt) => pen.pixelOf(halt) ?? []))
    pen.dot(pixel, width + 1, { fill: WHITE, stroke: colour, width: 2 });
}

function paintArrow(pen: Pen, leg: Point[], colour: string): void {
  for (let at = 1; at < leg.length; at++) {
    const [behind, tip] = [0.3, 0.6].map((share) => pen.pixelOf(between(leg[at - 1], leg[at], share)));
    if (behind && tip && pixelsApart(behind, tip) > 0.3 * ARROW_PIXELS) return pen.arrowhead(behind, tip, 13, colour);
  }
}

/** The lines among `refs` and those that call at the stops among them, then those stops. */
export function paintTransit(pen: Pen, refs: readonly ObjectRef[], style: Style): void {
  const scene = settledScene();
  const [lineIds, stopIds] = [idsOf(refs, 'lines'), idsOf(refs, 'stops')];
  for (const line of scene.lines) {
    if (line.hidden) continue;
    if (lineIds.has(line.id)) paintLine(pen, drawLine(scene, line));
    else if (line.stops.some((id) => stopIds.has(id))) paintLine(pen, drawLine(scene, line), 2);
  }
  for (const id of stopIds) {
    const stop = findById(scene.stops, id);
    if (!stop || stop.hidden) continue;
    const kerbs = sitesOf(scene)
      .get(id)!
      .map(({ berth }) => berth.kerb);
    pen.lines(
      kerbs.map((kerb) => [stop.position, kerb]),
      { ...style, width: 1, dash: [3, 4] },
    );
    pen.shape(circleRound(pen, stop.position, STOP_RADIUS), style);
  }
}

/** While a line is being drawn, the others show where it can meet them. */
export function paintOtherLines(pen: Pen, selected: readonly ObjectRef[]): void {
  const [scene, chosen] = [settledScene(), idsOf(selected, 'lines')];
  for (const line of scene.lines) if (!line.hidden && !chosen.has(line.id)) paintLine(pen, drawLine(scene, line), 2);
}
