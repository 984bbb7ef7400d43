// What each mode makes of the clicks so far and the cursor.
import type { Surface } from '../../../app/edits/drape';
import { armsAt, type Anchor } from '../../../app/edits/roads/anchors';
import { draftRoad, LONGEST_STROKE, type Draft } from '../../../app/edits/roads/lay';
import { degreesApart } from '../../../app/edits/roads/lines';
import { arcPlan, blendedPlan, curvedPlan, straightPlan, type Plan } from '../../../app/edits/roads/plans';
import { isRampOf } from '../../../app/edits/roads/ramps';
import { groundDistance, minus, scaled } from '../../../app/maths/vectors';
import { lowest } from '../../../app/picking/lens';
import type { Point, Scene } from '../../../app/scene/types';
import type { RoadMode } from './options';

/** An arc that arrives this near to a road's own direction is eased into it. */
const EASES_IN = { deadEnd: 75, motorway: 45 };

export interface Clicks {
  from: Anchor;
  bend?: Point;
}

export function draftOf(
  scene: Scene,
  clicks: Clicks,
  to: Anchor,
  mode: RoadMode,
  type: string,
  surface: Surface,
): Draft {
  const { from, bend } = clicks;
  const refused = (refusal: string): Draft => ({ type, spans: [], refusal });
  if (groundDistance(from.point, to.point) < 1) return refused('Too short');
  if ([to.point, bend ?? to.point].some((point) => groundDistance(from.point, point) > LONGEST_STROKE))
    return refused(`At most ${LONGEST_STROKE / 1000} km at a time`);
  const plans = bend
    ? [curvedPlan(from.point, bend, to.point)]
    : mode === 'continue'
      ? continuations(scene, from, to, type)
      : [straightPlan(from.point, to.point)];
  const drafts = plans.map((plan) => draftRoad(scene, { from, to, plan, type }, surface));
  return drafts.find(({ refusal }) => !refusal) ?? drafts.at(-1) ?? refused('Too far round');
}

/** The better first. */
function continuations(scene: Scene, from: Anchor, to: Anchor, type: string): Plan[] {
  const chord = minus(to.point, from.point);
  const onward = armsAt(scene, from).map(({ outward }) => scaled(outward, -1));
  const leaving = lowest(onward, (way) => degreesApart(way, chord));
  const arc = leaving ? arcPlan(from.point, leaving, to.point) : straightPlan(from.point, to.point);
  if (!arc) return [];
  const arms = armsAt(scene, to);
  const ways = arms.filter((arm) => arms.length === 1 || isRampOf(scene, type, arm)).map(({ outward }) => outward);
  const arriving = lowest(
    ways,
    (way) => degreesApart(way, arc.at(arc.length).direction),
    arms.length === 1 ? EASES_IN.deadEnd : EASES_IN.motorway,
  );
  if (!arriving) return [arc];
  // One curve cannot ease a loop in.
  const isLoop = leaving !== undefined && degreesApart(leaving, chord) > 90;
  return isLoop ? [arc] : [blendedPlan(from.point, leaving ?? chord, to.point, arriving), arc];
}
